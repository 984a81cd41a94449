import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { temporaryFolder } from './cleanup.ts'
import { writeFiles } from './git.ts'

/** What a registry at `url` serves for one package, by path. `versions` has the rest of each one's manifest. */
export function npmPackage(url, name, versions, source = '') {
  const files = {}
  const manifests = Object.entries(versions).map(([version, fields]) => {
    const [folder, manifest] = [temporaryFolder(), { name, version, ...fields }]
    writeFiles(folder, { 'package/package.json': JSON.stringify(manifest), 'package/index.js': source })
    const path = `tarballs/${name}-${version}.tgz`
    files[path] = execFileSync('tar', ['-cz', 'package'], { cwd: folder })
    const shasum = createHash('sha1').update(files[path]).digest('hex')
    return [version, { ...manifest, dist: { tarball: `${url}/${path}`, shasum } }]
  })
  const packument = { name, 'dist-tags': { latest: manifests.at(-1)[0] }, versions: Object.fromEntries(manifests) }
  return { ...files, [name]: JSON.stringify(packument) }
}
