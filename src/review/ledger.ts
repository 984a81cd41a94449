import * as log from '../actions/log.ts'
import type { Change, HeadFile } from './change.ts'
import { bySeverity, type Finding, newId, titleKey } from './findings.ts'
import type { History, KnownFinding } from './history.ts'
import { locateReported, relocate } from './locate.ts'
import type { Reported } from './reply.ts'
import { severityRank } from './severity.ts'

/** How far the line of a finding may be from where it was, once that line has been rewritten. */
const NEARBY_LINES = 10
const NO_FILE: HeadFile = { blob: '', lines: [], hunks: [] }

export interface Entry extends KnownFinding {
  /** The finding at today's line numbers. `finding` itself stays as it was found. */
  current: Finding
  /** Its line is in the file, as it was quoted. */
  isLocated: boolean
  isNew: boolean
  /** Its stored form has changed in this run. */
  isEdited: boolean
}

/** One reply, with the paths whose diff the model was given for it. */
export interface Verdict {
  paths: Set<string>
  findings: Reported[]
  fixed: string[]
}

/** Every finding of a pull request, and the rules by which one opens, is repeated and closes. */
export class Ledger {
  readonly entries: Entry[]
  readonly #change: Change
  readonly #history: History

  /** `files` has those of the known findings, under their new names. */
  constructor(change: Change, history: History, files: Map<string, HeadFile>, renames: Map<string, string>) {
    this.#change = change
    this.#history = history
    this.entries = history.findings.map((known) => {
      const path = renames.get(known.finding.path) ?? known.finding.path
      const finding = { ...known.finding, path }
      const located = relocate(finding, files.get(path) ?? NO_FILE)
      const current = located ?? { ...finding, suggestion: null }
      const isEdited = path !== known.finding.path && (known.state === 'open' || known.state === 'dismissed')
      return { ...known, finding, current, isLocated: located !== undefined, isNew: false, isEdited }
    })
  }

  /** Most severe first. */
  inState(state: Entry['state']): Entry[] {
    return this.entries.filter((entry) => entry.state === state).sort((a, b) => bySeverity(a.finding, b.finding))
  }

  /** Takes in what the model said. Returns the findings that it called fixed, and that stay open all the same. */
  record(verdicts: Verdict[], files: Map<string, HeadFile>): Entry[] {
    const { commit } = this.#change
    const reported = verdicts
      .flatMap(({ findings }) => findings)
      .map((finding) => ({ ...locateReported(finding, files.get(finding.path) ?? NO_FILE), commit }))
      .sort(bySeverity)

    const doubted: Entry[] = []
    for (const entry of this.inState('open')) {
      const claims = verdicts.filter(({ fixed }) => fixed.includes(entry.finding.id))
      const isRepeated = reported.some((finding) => entry.isLocated && isRepeat(finding, entry))
      if (claims.length === 0 || isRepeated) continue
      if (claims.some(({ paths }) => this.#hasChanged(entry.finding, paths, files))) {
        Object.assign(entry, { state: 'fixed', finding: { ...entry.finding, fixedIn: commit }, isEdited: true })
      } else doubted.push(entry)
    }
    for (const finding of reported) this.#add(finding)
    return doubted
  }

  /** The model's word is not enough to close a finding, or any push could turn the check green. */
  #hasChanged({ path, blob, commit }: Finding, read: Set<string>, files: Map<string, HeadFile>): boolean {
    if (commit === this.#change.commit) return false
    // A file that was only renamed to an excluded name looks deleted.
    if (this.#change.all.some((file) => this.#change.isExcluded(file.path) && file.after?.id === blob)) return false
    // A defect that shows in a file which the pull request leaves alone has its cause in another.
    if (!this.#change.files.some((file) => file.path === path)) return true
    return read.has(path) && files.get(path)?.blob !== blob
  }

  #add(reported: Omit<Finding, 'id'>): void {
    const candidates = this.entries.filter((entry) => entry.state !== 'fixed' && isRepeat(reported, entry))
    const known = candidates.find(({ isLocated }) => isLocated) ?? candidates[0]
    if (known) {
      log.info(`"${reported.title}" repeats the ${known.state} finding ${known.finding.id}, and is not posted.`)
      if (known.state !== 'dismissed') confirm(known, reported)
      return
    }
    const id = newId(reported, new Set(this.entries.map(({ finding }) => finding.id)))
    const hasNamesake = this.entries.some(
      ({ finding }) => finding.path === reported.path && haveSameTitle(finding, reported),
    )
    const finding = { id, ...reported, reviewId: hasNamesake ? undefined : this.#history.legacy.reviewWith(reported) }
    this.entries.push({
      finding,
      current: finding,
      state: 'open',
      thread: undefined,
      replies: [],
      isLocated: finding.anchor !== null,
      isNew: true,
      isEdited: false,
    })
  }
}

/** A repeat can reopen a finding that had lapsed, make it more severe, and show where its line went. */
function confirm(entry: Entry, repeat: Omit<Finding, 'id'>): void {
  const isFoundAgain = !entry.isLocated && repeat.anchor !== null
  if (entry.state === 'open' && !isFoundAgain && !isMoreSevere(repeat, entry.finding)) return
  const severity = isMoreSevere(repeat, entry.finding) ? repeat.severity : entry.finding.severity
  const finding = { ...entry.finding, ...repeat, severity }
  Object.assign(entry, { state: 'open', finding, current: finding, isLocated: repeat.anchor !== null, isEdited: true })
}

/** Whether the model has reported a known defect again. A title alone does not tell: many defects share one. */
function isRepeat(reported: Omit<Finding, 'id'>, { current, state, isLocated, isNew }: Entry): boolean {
  if (reported.path !== current.path) return false
  const isWorse = isMoreSevere(reported, current)
  const isSameTitle = haveSameTitle(reported, current)
  if (isNew) return isSameTitle && reported.line === current.line
  // A maintainer has ruled on a lesser claim. Only the very same one in the very same place is just graded anew.
  if (state === 'dismissed' && isWorse && !(isSameTitle && reported.anchor?.above === current.anchor?.above))
    return false
  const isNearby = Math.abs(reported.line - current.line) <= NEARBY_LINES
  if (!reported.anchor || !current.anchor) return isSameTitle && (isNearby || !isWorse)
  if (!isLocated) {
    // Its line has been rewritten. A wrong guess at where it went would hide a new defect behind a dismissal.
    const isInItsPlace = reported.anchor.above === current.anchor.above
    return isSameTitle && (state === 'dismissed' ? isInItsPlace && !isWorse : isInItsPlace || isNearby)
  }
  // What a maintainer has turned down must not come back in other words.
  if (state === 'dismissed' && reported.line === current.line && !isWorse) return true
  const overlaps =
    (reported.start_line ?? reported.line) <= current.line && (current.start_line ?? current.line) <= reported.line
  return overlaps && (isSameTitle || sharesMostWords(reported.title, current.title))
}

function isMoreSevere(a: Pick<Finding, 'severity'>, b: Pick<Finding, 'severity'>): boolean {
  return severityRank(a.severity) > severityRank(b.severity)
}

function haveSameTitle(a: Pick<Finding, 'title'>, b: Pick<Finding, 'title'>): boolean {
  return titleKey(a.title) === titleKey(b.title)
}

function sharesMostWords(a: string, b: string): boolean {
  const wordsOf = (title: string) => new Set(title.toLowerCase().match(/[\p{L}\p{N}]+/gu))
  return wordsOf(a).intersection(wordsOf(b)).size > wordsOf(a).union(wordsOf(b)).size / 2
}
