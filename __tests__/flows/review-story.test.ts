// Random lives of a pull request, held against a record of what must be true. STORIES sets how many.
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { cleanUp } from '../support/cleanup.ts'
import { GitHub } from '../support/github/github.ts'
import { setResolved } from '../support/github/graphql.ts'
import { reviewHere } from '../support/github/review-run.ts'
import { finding, shown, statusOf, updateBranch } from '../support/github/reviewing.ts'

const STORIES = Number(process.env.STORIES ?? 4)
const PATHS = ['a.js', 'lib/b.js', 'docs/c.md']
/** Two edited files do not fit in one pass. */
const PASS_LENGTH = 300
const WRITE = /^(POST|PATCH) \/repos/

const RERUN = { kind: 'rerun', pick: 0, run: 'honest' }

const kinds = (weights) =>
  fc.oneof(...Object.entries(weights).map(([kind, weight]) => ({ arbitrary: fc.constant(kind), weight })))

const event = fc.record({
  kind: kinds({
    defect: 5,
    edit: 2,
    fix: 3,
    revert: 1,
    rename: 1,
    merge: 1,
    rebase: 1,
    dismiss: 2,
    resolve: 1,
    guidance: 1,
    rerun: 1,
  }),
  pick: fc.nat(999),
  run: kinds({ honest: 1, repeats: 3, lies: 3, failsPass: 2, cancelled: 2, skipped: 1 }),
})

/** The pull request adds lines to the top half of each file, and the base changes the bottom. No two lines are alike. */
class Story {
  files = PATHS.map((path) => ({ path, name: path, added: [], baseEdits: 0 }))
  serial = 0
  settings = 'first'
  /** The added lines that the model has read, in a pass that it answered. */
  read = new Set()
  /** By the line with the defect: the id that it was posted under. */
  ids = new Map()
  titles = new Map()
  dismissed = new Set()
  /** Whether the last run read all, and the pull request's own diff and the guidance are as they were then. */
  isSettled = false

  async start() {
    this.github = await GitHub.start(Object.fromEntries(this.files.map((file) => [file.path, this.baseText(file)])))
    for (const pick of PATHS.keys()) this.happen({ kind: 'defect', pick })
    this.github.openPull({ head: 'feature' })
  }

  baseText({ name, baseEdits }, added = []) {
    const lines = (from) => Array.from({ length: 10 }, (_, index) => `${name} ${from + index}`)
    const ofBase = Array.from({ length: baseEdits }, (_, index) => `base ${index}`)
    return `${[...lines(0), ...added, ...lines(10), ...ofBase].join('\n')}\n`
  }

  push(files) {
    this.github.repository.commit('feature', files)
    this.isSettled = false
  }

  save(file, more = {}) {
    this.push({ [file.path]: this.baseText(file, file.added), ...more })
  }

  get defects() {
    return this.files.flatMap(({ added }) => added.filter((line) => line.startsWith('defect')))
  }

  threadsOf(defect) {
    return this.github.reviewComments.filter((comment) => shown(comment).includes(`It is ${defect}.`))
  }

  /** All share one title, except where a defect could pass for a dismissed one whose line was rewritten. */
  titleOf(defect) {
    const isAnyGone = [...this.dismissed].some((dismissed) => !this.defects.includes(dismissed))
    if (!this.titles.has(defect)) this.titles.set(defect, isAnyGone ? defect : 'Missing null check')
    return this.titles.get(defect)
  }

  happen({ kind, pick }) {
    const file = this.files[pick % this.files.length]
    const defect = this.defects[pick % this.defects.length]
    const [thread] = this.threadsOf(defect)
    if (kind === 'defect' || kind === 'edit') {
      file.added.splice(pick % (file.added.length + 1), 0, `${kind} ${++this.serial}`)
      this.save(file)
    } else if (kind === 'fix' && defect) {
      const holder = this.files.find(({ added }) => added.includes(defect))
      holder.added[holder.added.indexOf(defect)] = `edit ${++this.serial}`
      this.save(holder)
    } else if (kind === 'revert') {
      file.added = []
      this.save(file)
    } else if (kind === 'rename' && file.path === file.name) {
      file.path = `moved/${file.name}`
      this.save(file, { [file.name]: null })
    } else if (kind === 'merge' || kind === 'rebase') {
      file.baseEdits++
      this.github.repository.commit('main', { [file.name]: this.baseText(file) })
      updateBranch(this.github.repository, { rebase: kind === 'rebase' })
    } else if (kind === 'dismiss' && thread) {
      setResolved(thread, 'maintainer')
      this.dismissed.add(defect)
    } else if (kind === 'resolve' && thread && !this.dismissed.has(defect)) {
      setResolved(thread, 'visitor')
    } else if (kind === 'guidance') {
      this.settings += '+'
      this.isSettled = false
    }
  }

  /** The model finds each defect that it is shown, and miscounts. */
  answer(diff, { ledger }, run) {
    const added = [...diff.matchAll(/^ *\d+ \+(.*)/gm)].map(([, line]) => line)
    for (const line of added) this.read.add(line)
    const findings = this.defects
      .filter((defect) => run === 'repeats' || added.includes(defect))
      .map((defect) => {
        const { path } = this.files.find(({ added }) => added.includes(defect))
        return finding({ path, line: 11, quote: defect, title: this.titleOf(defect), body: `It is ${defect}.` })
      })
    const paths = [...diff.matchAll(/^(?:---|\+\+\+) [ab]\/(.*)/gm)].map(([, path]) => path)
    // A lie is told only about files that the pass does not have: the action can't see through any other.
    const isFixed = ({ body, path }) =>
      !this.defects.some((defect) => body === `It is ${defect}.`) || (run === 'lies' && !paths.includes(path))
    return { findings, fixed: ledger.inState('open').flatMap(({ finding }) => (isFixed(finding) ? finding.id : [])) }
  }

  async run({ run, pick }) {
    const { github } = this
    const stop = new AbortController()
    let writes = 0
    let passes = 0
    github.intercept = (call) => {
      if (run === 'cancelled' && WRITE.test(call) && writes++ === pick % 3) stop.abort()
    }
    const answer = (diff, plan) => (run === 'failsPass' && passes++ === 0 ? undefined : this.answer(diff, plan, run))
    const options = { settings: this.settings, passLength: PASS_LENGTH, signal: stop.signal }
    const result = await reviewHere(github, answer, options).catch((error) => {
      if (!stop.signal.aborted) throw error
    })
    if (result) this.check(result)
    this.isSettled = result?.files.unreviewed.length === 0
  }

  check({ open, files, diffs }) {
    if (this.isSettled) expect(diffs).toEqual([])
    expect(statusOf(this).includes('Partial')).toBe(files.unreviewed.length > 0)
    expect(this.github.comments).toHaveLength(1)

    for (const { path, added } of this.files) {
      const isUnread = files.unreviewed.includes(path)
      if (!isUnread) expect(added.filter((line) => !this.read.has(line))).toEqual([])
      for (const defect of added.filter((line) => line.startsWith('defect'))) {
        const own = open.filter(({ body }) => body === `It is ${defect}.`)
        const threads = this.threadsOf(defect).length
        if (isUnread && threads === 0) continue
        expect({ defect, threads, open: own.length }).toEqual({
          defect,
          threads: 1,
          open: this.dismissed.has(defect) ? 0 : 1,
        })
        if (own.length === 0) continue
        expect(own[0]).toMatchObject({ id: this.ids.get(defect) ?? own[0].id, path, line: 11 + added.indexOf(defect) })
        this.ids.set(defect, own[0].id)
      }
    }
  }
}

test(
  'no finding is lost, doubled or brought back, no line goes unread in silence, and nothing is read twice',
  async () => {
    const property = fc.asyncProperty(fc.noBias(fc.array(event, { minLength: 12, maxLength: 14 })), async (events) => {
      const story = new Story()
      await story.start()
      for (const event of [RERUN, ...events, RERUN]) {
        story.happen(event)
        if (event.run !== 'skipped') await story.run(event)
      }
      await cleanUp()
    })
    await fc.assert(property, { numRuns: STORIES, endOnFailure: true })
  },
  STORIES * 30_000,
)
