export const id = 361;
export const ids = [361];
export const modules = {

/***/ 89379:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const ANY = Symbol('SemVer ANY')
// hoisted class for cyclic dependency
class Comparator {
  static get ANY () {
    return ANY
  }

  constructor (comp, options) {
    options = parseOptions(options)

    if (comp instanceof Comparator) {
      if (comp.loose === !!options.loose) {
        return comp
      } else {
        comp = comp.value
      }
    }

    comp = comp.trim().split(/\s+/).join(' ')
    debug('comparator', comp, options)
    this.options = options
    this.loose = !!options.loose
    this.parse(comp)

    if (this.semver === ANY) {
      this.value = ''
    } else {
      this.value = this.operator + this.semver.version
    }

    debug('comp', this)
  }

  parse (comp) {
    const r = this.options.loose ? re[t.COMPARATORLOOSE] : re[t.COMPARATOR]
    const m = comp.match(r)

    if (!m) {
      throw new TypeError(`Invalid comparator: ${comp}`)
    }

    this.operator = m[1] !== undefined ? m[1] : ''
    if (this.operator === '=') {
      this.operator = ''
    }

    // if it literally is just '>' or '' then allow anything.
    if (!m[2]) {
      this.semver = ANY
    } else {
      this.semver = new SemVer(m[2], this.options.loose)
    }
  }

  toString () {
    return this.value
  }

  test (version) {
    debug('Comparator.test', version, this.options.loose)

    if (this.semver === ANY || version === ANY) {
      return true
    }

    if (typeof version === 'string') {
      try {
        version = new SemVer(version, this.options)
      } catch (er) {
        return false
      }
    }

    return cmp(version, this.operator, this.semver, this.options)
  }

  intersects (comp, options) {
    if (!(comp instanceof Comparator)) {
      throw new TypeError('a Comparator is required')
    }

    if (this.operator === '') {
      if (this.value === '') {
        return true
      }
      return new Range(comp.value, options).test(this.value)
    } else if (comp.operator === '') {
      if (comp.value === '') {
        return true
      }
      return new Range(this.value, options).test(comp.semver)
    }

    options = parseOptions(options)

    // Special cases where nothing can possibly be lower
    if (options.includePrerelease &&
      (this.value === '<0.0.0-0' || comp.value === '<0.0.0-0')) {
      return false
    }
    if (!options.includePrerelease &&
      (this.value.startsWith('<0.0.0') || comp.value.startsWith('<0.0.0'))) {
      return false
    }

    // Same direction increasing (> or >=)
    if (this.operator.startsWith('>') && comp.operator.startsWith('>')) {
      return true
    }
    // Same direction decreasing (< or <=)
    if (this.operator.startsWith('<') && comp.operator.startsWith('<')) {
      return true
    }
    // same SemVer and both sides are inclusive (<= or >=)
    if (
      (this.semver.version === comp.semver.version) &&
      this.operator.includes('=') && comp.operator.includes('=')) {
      return true
    }
    // opposite directions less than
    if (cmp(this.semver, '<', comp.semver, options) &&
      this.operator.startsWith('>') && comp.operator.startsWith('<')) {
      return true
    }
    // opposite directions greater than
    if (cmp(this.semver, '>', comp.semver, options) &&
      this.operator.startsWith('<') && comp.operator.startsWith('>')) {
      return true
    }
    return false
  }
}

module.exports = Comparator

const parseOptions = __webpack_require__(70356)
const { safeRe: re, t } = __webpack_require__(95471)
const cmp = __webpack_require__(28646)
const debug = __webpack_require__(1159)
const SemVer = __webpack_require__(7163)
const Range = __webpack_require__(96782)


/***/ }),

/***/ 96782:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SPACE_CHARACTERS = /\s+/g

// hoisted class for cyclic dependency
class Range {
  constructor (range, options) {
    options = parseOptions(options)

    if (range instanceof Range) {
      if (
        range.loose === !!options.loose &&
        range.includePrerelease === !!options.includePrerelease
      ) {
        return range
      } else {
        return new Range(range.raw, options)
      }
    }

    if (range instanceof Comparator) {
      // just put it in the set and return
      this.raw = range.value
      this.set = [[range]]
      this.formatted = undefined
      return this
    }

    this.options = options
    this.loose = !!options.loose
    this.includePrerelease = !!options.includePrerelease

    // First reduce all whitespace as much as possible so we do not have to rely
    // on potentially slow regexes like \s*. This is then stored and used for
    // future error messages as well.
    this.raw = range.trim().replace(SPACE_CHARACTERS, ' ')

    // First, split on ||
    this.set = this.raw
      .split('||')
      // map the range to a 2d array of comparators
      .map(r => this.parseRange(r.trim()))
      // throw out any comparator lists that are empty
      // this generally means that it was not a valid range, which is allowed
      // in loose mode, but will still throw if the WHOLE range is invalid.
      .filter(c => c.length)

    if (!this.set.length) {
      throw new TypeError(`Invalid SemVer Range: ${this.raw}`)
    }

    // if we have any that are not the null set, throw out null sets.
    if (this.set.length > 1) {
      // keep the first one, in case they're all null sets
      const first = this.set[0]
      this.set = this.set.filter(c => !isNullSet(c[0]))
      if (this.set.length === 0) {
        this.set = [first]
      } else if (this.set.length > 1) {
        // if we have any that are *, then the range is just *
        for (const c of this.set) {
          if (c.length === 1 && isAny(c[0])) {
            this.set = [c]
            break
          }
        }
      }
    }

    this.formatted = undefined
  }

  get range () {
    if (this.formatted === undefined) {
      this.formatted = ''
      for (let i = 0; i < this.set.length; i++) {
        if (i > 0) {
          this.formatted += '||'
        }
        const comps = this.set[i]
        for (let k = 0; k < comps.length; k++) {
          if (k > 0) {
            this.formatted += ' '
          }
          this.formatted += comps[k].toString().trim()
        }
      }
    }
    return this.formatted
  }

  format () {
    return this.range
  }

  toString () {
    return this.range
  }

  parseRange (range) {
    // strip build metadata so it can't bleed into the version
    range = range.replace(BUILDSTRIPRE, '')

    // memoize range parsing for performance.
    // this is a very hot path, and fully deterministic.
    const memoOpts =
      (this.options.includePrerelease && FLAG_INCLUDE_PRERELEASE) |
      (this.options.loose && FLAG_LOOSE)
    const memoKey = memoOpts + ':' + range
    const cached = cache.get(memoKey)
    if (cached) {
      return cached
    }

    const loose = this.options.loose
    // `1.2.3 - 1.2.4` => `>=1.2.3 <=1.2.4`
    const hr = loose ? re[t.HYPHENRANGELOOSE] : re[t.HYPHENRANGE]
    range = range.replace(hr, hyphenReplace(this.options.includePrerelease))
    debug('hyphen replace', range)

    // `> 1.2.3 < 1.2.5` => `>1.2.3 <1.2.5`
    range = trimComparatorWhitespace(range)
    debug('comparator trim', range)

    // `~ 1.2.3` => `~1.2.3`
    range = range.replace(re[t.TILDETRIM], tildeTrimReplace)
    debug('tilde trim', range)

    // `^ 1.2.3` => `^1.2.3`
    range = range.replace(re[t.CARETTRIM], caretTrimReplace)
    debug('caret trim', range)

    // At this point, the range is completely trimmed and
    // ready to be split into comparators.

    let rangeList = range
      .split(' ')
      .map(comp => parseComparator(comp, this.options))
      .join(' ')
      .split(/\s+/)
      // >=0.0.0 is equivalent to *
      .map(comp => replaceGTE0(comp, this.options))

    if (loose) {
      // in loose mode, throw out any that are not valid comparators
      rangeList = rangeList.filter(comp => {
        debug('loose invalid filter', comp, this.options)
        return !!comp.match(re[t.COMPARATORLOOSE])
      })
    }
    debug('range list', rangeList)

    // if any comparators are the null set, then replace with JUST null set
    // if more than one comparator, remove any * comparators
    // also, don't include the same comparator more than once
    const rangeMap = new Map()
    const comparators = rangeList.map(comp => new Comparator(comp, this.options))
    for (const comp of comparators) {
      if (isNullSet(comp)) {
        return [comp]
      }
      rangeMap.set(comp.value, comp)
    }
    if (rangeMap.size > 1 && rangeMap.has('')) {
      rangeMap.delete('')
    }

    const result = [...rangeMap.values()]
    cache.set(memoKey, result)
    return result
  }

  intersects (range, options) {
    if (!(range instanceof Range)) {
      throw new TypeError('a Range is required')
    }

    return this.set.some((thisComparators) => {
      return (
        isSatisfiable(thisComparators, options) &&
        range.set.some((rangeComparators) => {
          return (
            isSatisfiable(rangeComparators, options) &&
            thisComparators.every((thisComparator) => {
              return rangeComparators.every((rangeComparator) => {
                return thisComparator.intersects(rangeComparator, options)
              })
            })
          )
        })
      )
    })
  }

  // if ANY of the sets match ALL of its comparators, then pass
  test (version) {
    if (!version) {
      return false
    }

    if (typeof version === 'string') {
      try {
        version = new SemVer(version, this.options)
      } catch (er) {
        return false
      }
    }

    for (let i = 0; i < this.set.length; i++) {
      if (testSet(this.set[i], version, this.options)) {
        return true
      }
    }
    return false
  }
}

module.exports = Range

const LRU = __webpack_require__(61383)
const cache = new LRU()

const parseOptions = __webpack_require__(70356)
const Comparator = __webpack_require__(89379)
const debug = __webpack_require__(1159)
const SemVer = __webpack_require__(7163)
const trimComparatorWhitespace = __webpack_require__(69737)
const {
  safeRe: re,
  src,
  t,
  tildeTrimReplace,
  caretTrimReplace,
} = __webpack_require__(95471)
const { FLAG_INCLUDE_PRERELEASE, FLAG_LOOSE } = __webpack_require__(45101)

// unbounded global build-metadata stripper used by parseRange
const BUILDSTRIPRE = new RegExp(src[t.BUILD], 'g')

const isNullSet = c => c.value === '<0.0.0-0'
const isAny = c => c.value === ''

// take a set of comparators and determine whether there
// exists a version which can satisfy it
const isSatisfiable = (comparators, options) => {
  let result = true
  const remainingComparators = comparators.slice()
  let testComparator = remainingComparators.pop()

  while (result && remainingComparators.length) {
    result = remainingComparators.every((otherComparator) => {
      return testComparator.intersects(otherComparator, options)
    })

    testComparator = remainingComparators.pop()
  }

  return result
}

// comprised of xranges, tildes, stars, and gtlt's at this point.
// already replaced the hyphen ranges
// turn into a set of JUST comparators.
const parseComparator = (comp, options) => {
  comp = comp.replace(re[t.BUILD], '')
  debug('comp', comp, options)
  comp = replaceCarets(comp, options)
  debug('caret', comp)
  comp = replaceTildes(comp, options)
  debug('tildes', comp)
  comp = replaceXRanges(comp, options)
  debug('xrange', comp)
  comp = replaceStars(comp, options)
  debug('stars', comp)
  return comp
}

const isX = id => !id || id.toLowerCase() === 'x' || id === '*'

const invalidXRangeOrder = (M, m, p) => (
  (isX(M) && !isX(m)) ||
  (isX(m) && p && !isX(p))
)

// ~, ~> --> * (any, kinda silly)
// ~2, ~2.x, ~2.x.x, ~>2, ~>2.x ~>2.x.x --> >=2.0.0 <3.0.0-0
// ~2.0, ~2.0.x, ~>2.0, ~>2.0.x --> >=2.0.0 <2.1.0-0
// ~1.2, ~1.2.x, ~>1.2, ~>1.2.x --> >=1.2.0 <1.3.0-0
// ~1.2.3, ~>1.2.3 --> >=1.2.3 <1.3.0-0
// ~1.2.0, ~>1.2.0 --> >=1.2.0 <1.3.0-0
// ~0.0.1 --> >=0.0.1 <0.1.0-0
const replaceTildes = (comp, options) => {
  return comp
    .trim()
    .split(/\s+/)
    .map((c) => replaceTilde(c, options))
    .join(' ')
}

const replaceTilde = (comp, options) => {
  const r = options.loose ? re[t.TILDELOOSE] : re[t.TILDE]
  // if we're including prereleases in the match, then the lower bound is
  // -0, the lowest possible prerelease value, just like x-ranges and carets.
  // this keeps `~1.2` equivalent to the `1.2.x` x-range it's documented as.
  const z = options.includePrerelease ? '-0' : ''
  return comp.replace(r, (_, M, m, p, pr) => {
    debug('tilde', comp, _, M, m, p, pr)
    let ret

    if (isX(M)) {
      ret = ''
    } else if (isX(m)) {
      ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`
    } else if (isX(p)) {
      // ~1.2 == >=1.2.0 <1.3.0-0
      ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`
    } else if (pr) {
      debug('replaceTilde pr', pr)
      ret = `>=${M}.${m}.${p}-${pr
      } <${M}.${+m + 1}.0-0`
    } else {
      // ~1.2.3 == >=1.2.3 <1.3.0-0
      ret = `>=${M}.${m}.${p
      } <${M}.${+m + 1}.0-0`
    }

    debug('tilde return', ret)
    return ret
  })
}

// ^ --> * (any, kinda silly)
// ^2, ^2.x, ^2.x.x --> >=2.0.0 <3.0.0-0
// ^2.0, ^2.0.x --> >=2.0.0 <3.0.0-0
// ^1.2, ^1.2.x --> >=1.2.0 <2.0.0-0
// ^1.2.3 --> >=1.2.3 <2.0.0-0
// ^1.2.0 --> >=1.2.0 <2.0.0-0
// ^0.0.1 --> >=0.0.1 <0.0.2-0
// ^0.1.0 --> >=0.1.0 <0.2.0-0
const replaceCarets = (comp, options) => {
  return comp
    .trim()
    .split(/\s+/)
    .map((c) => replaceCaret(c, options))
    .join(' ')
}

const replaceCaret = (comp, options) => {
  debug('caret', comp, options)
  const r = options.loose ? re[t.CARETLOOSE] : re[t.CARET]
  const z = options.includePrerelease ? '-0' : ''
  return comp.replace(r, (_, M, m, p, pr) => {
    debug('caret', comp, _, M, m, p, pr)
    let ret

    if (isX(M)) {
      ret = ''
    } else if (isX(m)) {
      ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`
    } else if (isX(p)) {
      if (M === '0') {
        ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`
      } else {
        ret = `>=${M}.${m}.0${z} <${+M + 1}.0.0-0`
      }
    } else if (pr) {
      debug('replaceCaret pr', pr)
      if (M === '0') {
        if (m === '0') {
          ret = `>=${M}.${m}.${p}-${pr
          } <${M}.${m}.${+p + 1}-0`
        } else {
          ret = `>=${M}.${m}.${p}-${pr
          } <${M}.${+m + 1}.0-0`
        }
      } else {
        ret = `>=${M}.${m}.${p}-${pr
        } <${+M + 1}.0.0-0`
      }
    } else {
      debug('no pr')
      if (M === '0') {
        if (m === '0') {
          ret = `>=${M}.${m}.${p
          } <${M}.${m}.${+p + 1}-0`
        } else {
          ret = `>=${M}.${m}.${p
          } <${M}.${+m + 1}.0-0`
        }
      } else {
        ret = `>=${M}.${m}.${p
        } <${+M + 1}.0.0-0`
      }
    }

    debug('caret return', ret)
    return ret
  })
}

const replaceXRanges = (comp, options) => {
  debug('replaceXRanges', comp, options)
  return comp
    .split(/\s+/)
    .map((c) => replaceXRange(c, options))
    .join(' ')
}

const replaceXRange = (comp, options) => {
  comp = comp.trim()
  const r = options.loose ? re[t.XRANGELOOSE] : re[t.XRANGE]
  return comp.replace(r, (ret, gtlt, M, m, p, pr) => {
    debug('xRange', comp, ret, gtlt, M, m, p, pr)
    if (invalidXRangeOrder(M, m, p)) {
      return comp
    }

    const xM = isX(M)
    const xm = xM || isX(m)
    const xp = xm || isX(p)
    const anyX = xp

    if (gtlt === '=' && anyX) {
      gtlt = ''
    }

    // if we're including prereleases in the match, then we need
    // to fix this to -0, the lowest possible prerelease value
    pr = options.includePrerelease ? '-0' : ''

    if (xM) {
      if (gtlt === '>' || gtlt === '<') {
        // nothing is allowed
        ret = '<0.0.0-0'
      } else {
        // nothing is forbidden
        ret = '*'
      }
    } else if (gtlt && anyX) {
      // we know patch is an x, because we have any x at all.
      // replace X with 0
      if (xm) {
        m = 0
      }
      p = 0

      if (gtlt === '>') {
        // >1 => >=2.0.0
        // >1.2 => >=1.3.0
        gtlt = '>='
        if (xm) {
          M = +M + 1
          m = 0
          p = 0
        } else {
          m = +m + 1
          p = 0
        }
      } else if (gtlt === '<=') {
        // <=0.7.x is actually <0.8.0, since any 0.7.x should
        // pass.  Similarly, <=7.x is actually <8.0.0, etc.
        gtlt = '<'
        if (xm) {
          M = +M + 1
        } else {
          m = +m + 1
        }
      }

      if (gtlt === '<') {
        pr = '-0'
      }

      ret = `${gtlt + M}.${m}.${p}${pr}`
    } else if (xm) {
      ret = `>=${M}.0.0${pr} <${+M + 1}.0.0-0`
    } else if (xp) {
      ret = `>=${M}.${m}.0${pr
      } <${M}.${+m + 1}.0-0`
    }

    debug('xRange return', ret)

    return ret
  })
}

// Because * is AND-ed with everything else in the comparator,
// and '' means "any version", just remove the *s entirely.
const replaceStars = (comp, options) => {
  debug('replaceStars', comp, options)
  // Looseness is ignored here.  star is always as loose as it gets!
  return comp
    .trim()
    .replace(re[t.STAR], '')
}

const replaceGTE0 = (comp, options) => {
  debug('replaceGTE0', comp, options)
  return comp
    .trim()
    .replace(re[options.includePrerelease ? t.GTE0PRE : t.GTE0], '')
}

// This function is passed to string.replace(re[t.HYPHENRANGE])
// M, m, patch, prerelease, build
// 1.2 - 3.4.5 => >=1.2.0 <=3.4.5
// 1.2.3 - 3.4 => >=1.2.0 <3.5.0-0 Any 3.4.x will do
// 1.2 - 3.4 => >=1.2.0 <3.5.0-0
// TODO build?
const hyphenReplace = incPr => ($0,
  from, fM, fm, fp, fpr, fb,
  to, tM, tm, tp, tpr) => {
  if (isX(fM)) {
    from = ''
  } else if (isX(fm)) {
    from = `>=${fM}.0.0${incPr ? '-0' : ''}`
  } else if (isX(fp)) {
    from = `>=${fM}.${fm}.0${incPr ? '-0' : ''}`
  } else if (fpr) {
    from = `>=${from}`
  } else {
    from = `>=${from}${incPr ? '-0' : ''}`
  }

  if (isX(tM)) {
    to = ''
  } else if (isX(tm)) {
    to = `<${+tM + 1}.0.0-0`
  } else if (isX(tp)) {
    to = `<${tM}.${+tm + 1}.0-0`
  } else if (tpr) {
    to = `<=${tM}.${tm}.${tp}-${tpr}`
  } else if (incPr) {
    to = `<${tM}.${tm}.${+tp + 1}-0`
  } else {
    to = `<=${to}`
  }

  return `${from} ${to}`.trim()
}

const testSet = (set, version, options) => {
  for (let i = 0; i < set.length; i++) {
    if (!set[i].test(version)) {
      return false
    }
  }

  if (version.prerelease.length && !options.includePrerelease) {
    // Find the set of versions that are allowed to have prereleases
    // For example, ^1.2.3-pr.1 desugars to >=1.2.3-pr.1 <2.0.0
    // That should allow `1.2.3-pr.2` to pass.
    // However, `1.2.4-alpha.notready` should NOT be allowed,
    // even though it's within the range set by the comparators.
    for (let i = 0; i < set.length; i++) {
      debug(set[i].semver)
      if (set[i].semver === Comparator.ANY) {
        continue
      }

      if (set[i].semver.prerelease.length > 0) {
        const allowed = set[i].semver
        if (allowed.major === version.major &&
            allowed.minor === version.minor &&
            allowed.patch === version.patch) {
          return true
        }
      }
    }

    // Version has a -pre, but it's not one of the ones we like.
    return false
  }

  return true
}


/***/ }),

/***/ 28646:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const eq = __webpack_require__(55082)
const neq = __webpack_require__(4974)
const gt = __webpack_require__(16599)
const gte = __webpack_require__(41236)
const lt = __webpack_require__(3872)
const lte = __webpack_require__(56717)

const cmp = (a, op, b, loose) => {
  switch (op) {
    case '===':
      if (typeof a === 'object') {
        a = a.version
      }
      if (typeof b === 'object') {
        b = b.version
      }
      return a === b

    case '!==':
      if (typeof a === 'object') {
        a = a.version
      }
      if (typeof b === 'object') {
        b = b.version
      }
      return a !== b

    case '':
    case '=':
    case '==':
      return eq(a, b, loose)

    case '!=':
      return neq(a, b, loose)

    case '>':
      return gt(a, b, loose)

    case '>=':
      return gte(a, b, loose)

    case '<':
      return lt(a, b, loose)

    case '<=':
      return lte(a, b, loose)

    default:
      throw new TypeError(`Invalid operator: ${op}`)
  }
}
module.exports = cmp


/***/ }),

/***/ 55082:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(78469)
const eq = (a, b, loose) => compare(a, b, loose) === 0
module.exports = eq


/***/ }),

/***/ 16599:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(78469)
const gt = (a, b, loose) => compare(a, b, loose) > 0
module.exports = gt


/***/ }),

/***/ 41236:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(78469)
const gte = (a, b, loose) => compare(a, b, loose) >= 0
module.exports = gte


/***/ }),

/***/ 3872:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(78469)
const lt = (a, b, loose) => compare(a, b, loose) < 0
module.exports = lt


/***/ }),

/***/ 56717:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(78469)
const lte = (a, b, loose) => compare(a, b, loose) <= 0
module.exports = lte


/***/ }),

/***/ 4974:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const compare = __webpack_require__(78469)
const neq = (a, b, loose) => compare(a, b, loose) !== 0
module.exports = neq


/***/ }),

/***/ 61383:
/***/ ((module) => {



class LRUCache {
  constructor () {
    this.max = 1000
    this.map = new Map()
  }

  get (key) {
    const value = this.map.get(key)
    if (value === undefined) {
      return undefined
    } else {
      // Remove the key from the map and add it to the end
      this.map.delete(key)
      this.map.set(key, value)
      return value
    }
  }

  delete (key) {
    return this.map.delete(key)
  }

  set (key, value) {
    const deleted = this.delete(key)

    if (!deleted && value !== undefined) {
      // If cache is full, delete the least recently used item
      if (this.map.size >= this.max) {
        const firstKey = this.map.keys().next().value
        this.delete(firstKey)
      }

      this.map.set(key, value)
    }

    return this
  }
}

module.exports = LRUCache


/***/ }),

/***/ 69737:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

// @ts-check


// Reproduce safeRe[COMPARATORTRIM] replacement boundaries, not version
// validation. Each end-index finder returns an exclusive end, or its start
// on no match.
// Positions count from zero. An end of 3 means characters 0, 1, and 2 were read;
// range.slice(start, end) gives the matched text, not a converted number.
const {
  MAX_LENGTH,
  MAX_SAFE_BUILD_LENGTH,
  WHITESPACE_CHARACTERS,
} = __webpack_require__(45101)

/**
 * Remembers the last two rows of digits so their characters need not be reread.
 * Positions start at -1 until a row has been found.
 *
 * @typedef {object} DigitRunCache
 * @property {number} start The first character of the most recently found row.
 * @property {number} end The position after that row's last character.
 * @property {number} previousStart The first character of the previous row.
 * @property {number} previousEnd The position after the previous row.
 */

// One entry per UTF-16 code unit keeps membership checks constant-time.
const whitespace = new Uint8Array(0x10000)
for (const char of WHITESPACE_CHARACTERS) {
  whitespace[char.charCodeAt(0)] = 1
}

/**
 * Checks whether a character is whitespace, like a space, tab, or newline.
 * Looking past the end of the string returns false.
 *
 * @param {string|undefined} char One character, or undefined past the string's end.
 * @returns {boolean} Whether the character is whitespace.
 * @example isWhitespace(' ') // true
 * @example isWhitespace('1') // false
 */
const isWhitespace = char =>
  char !== undefined && whitespace[char.charCodeAt(0)] === 1

/**
 * Checks for v, =, or whitespace before the version number.
 * These are historical version prefixes, not range operators:
 * < and > are handled separately, as are tilde and caret ranges.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character can belong to a version prefix.
 * @example isVersionPrefix('=') // true
 * @example isVersionPrefix('>') // false
 */
const isVersionPrefix = char =>
  char === 'v' ||
  char === '=' ||
  isWhitespace(char)

/**
 * Checks whether a character is one of the digits 0 through 9.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character is an ASCII digit.
 * @example isDigit('7') // true
 * @example isDigit('.') // false
 */
const isDigit = char => char !== undefined && char >= '0' && char <= '9'

/**
 * Checks whether a character is an English letter, uppercase or lowercase.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character is an ASCII letter.
 * @example isLetter('b') // true
 * @example isLetter('7') // false
 */
const isLetter = char =>
  char !== undefined && (
    (char >= 'a' && char <= 'z') ||
    (char >= 'A' && char <= 'Z')
  )

/**
 * Checks for a letter, digit, or hyphen: the characters allowed inside
 * prerelease and build names such as beta-1.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether the character can be part of an identifier.
 * @example isIdentifierCharacter('-') // true
 * @example isIdentifierCharacter('.') // false; dots separate identifiers
 */
const isIdentifierCharacter = char => isDigit(char) || isLetter(char) || char === '-'

/**
 * Checks whether a version component can begin here: with a digit or
 * a wildcard such as x, X, or *.
 *
 * @param {string|undefined} char One character to check.
 * @returns {boolean} Whether a number or wildcard can start with this character.
 * @example isVersionStart('x') // true
 * @example isVersionStart('v') // false; v belongs to the prefix
 */
const isVersionStart = char =>
  isDigit(char) ||
  char === 'x' ||
  char === 'X' ||
  char === '*'

/**
 * Finds the end of a row of digits, but returns no more than limit digits.
 * Remembers the last two rows so looking at them again does not reread them.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of the first character to check.
 * @param {number} limit The most digit characters the returned match can include.
 * @param {DigitRunCache} digitRuns Shared cache of digit-run positions, updated in place.
 * @returns {number} The position after the matched digits, or start if none match.
 * @example findDigitsEndIndex('123abc', 0, 10, digitRuns) // 3, pointing at a
 * @example findDigitsEndIndex('123abc', 0, 2, digitRuns) // 2, pointing at the unread 3
 */
const findDigitsEndIndex = (range, start, limit, digitRuns) => {
  if (!isDigit(range[start])) {
    return start
  }
  if (start >= digitRuns.start && start < digitRuns.end) {
    return Math.min(start + limit, digitRuns.end)
  }
  if (start >= digitRuns.previousStart && start < digitRuns.previousEnd) {
    return Math.min(start + limit, digitRuns.previousEnd)
  }
  let end = start + 1
  while (isDigit(range[end])) {
    end++
  }
  // A failed full version can rewind from its second run to its first.
  digitRuns.previousStart = digitRuns.start
  digitRuns.previousEnd = digitRuns.end
  digitRuns.start = start
  digitRuns.end = end
  return Math.min(start + limit, end)
}

/**
 * Reads a number using the old regex's length and leading-zero rules.
 * Strict mode reads just the first zero in 012; loose mode can read all three.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the number should begin.
 * @param {boolean} loose Whether to allow leading zeros.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the matched digits, not their numeric value.
 * @example findVersionNumberEndIndex('012', 0, false, digitRuns) // 1
 * @example findVersionNumberEndIndex('012', 0, true, digitRuns) // 3
 */
const findVersionNumberEndIndex = (range, start, loose, digitRuns) => {
  if (!loose && range[start] === '0') {
    return start + 1
  }
  // Strict syntax allows an initial nonzero digit plus MAX_LENGTH digits.
  return findDigitsEndIndex(range, start, loose ? MAX_LENGTH : MAX_LENGTH + 1, digitRuns)
}

/**
 * Reads one piece of a prerelease name, such as beta or 1 in beta.1.
 * Tries the letter-or-hyphen form first, then the number-only form.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the identifier should begin.
 * @param {boolean} loose Whether numeric identifiers may have leading zeros.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the identifier, or start if none matches.
 * @example findPrereleaseIdentifierEndIndex('beta.1', 0, false, digitRuns) // 4, at the dot
 * @example findPrereleaseIdentifierEndIndex('001beta', 0, false, digitRuns) // 7
 */
const findPrereleaseIdentifierEndIndex = (range, start, loose, digitRuns) => {
  const digitsEnd = findDigitsEndIndex(range, start, MAX_LENGTH, digitRuns)
  // The legacy regex tries a nonnumeric identifier before a numeric one.
  if (isLetter(range[digitsEnd]) || range[digitsEnd] === '-') {
    let end = digitsEnd + 1
    const limit = end + MAX_SAFE_BUILD_LENGTH
    while (end < limit && isIdentifierCharacter(range[end])) {
      end++
    }
    return end
  }
  return findVersionNumberEndIndex(range, start, loose, digitRuns)
}

/**
 * Reads a prerelease suffix such as -beta.1, one dot-separated piece at a time.
 * Loose mode also allows the name without its opening hyphen.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the suffix should begin, including -.
 * @param {boolean} loose Whether the opening hyphen is optional and zeros allowed.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the matched suffix, or start if absent.
 * @example findPrereleaseEndIndex('-beta.1+sha', 0, false, digitRuns) // 7, at the plus
 * @example findPrereleaseEndIndex('beta', 0, false, digitRuns) // 0; no opening hyphen
 */
const findPrereleaseEndIndex = (range, start, loose, digitRuns) => {
  const hyphen = range[start] === '-'
  if (!loose && !hyphen) {
    return start
  }
  const identifierStart = start + (hyphen ? 1 : 0)
  let end = findPrereleaseIdentifierEndIndex(range, identifierStart, loose, digitRuns)
  if (end === identifierStart) {
    if (!loose || !hyphen) {
      return start
    }
    // In loose syntax, a lone hyphen can itself be the identifier.
    end = findPrereleaseIdentifierEndIndex(range, start, loose, digitRuns)
  }
  while (range[end] === '.') {
    const next = findPrereleaseIdentifierEndIndex(range, end + 1, loose, digitRuns)
    if (next === end + 1) {
      break
    }
    end = next
  }
  return end
}

/**
 * Reads one build-name piece, such as sha or 123 in +sha.123.
 * Stops at a disallowed character or the old regex's length limit.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the identifier should begin.
 * @returns {number} The position after the identifier, or start if none matches.
 * @example findBuildIdentifierEndIndex('sha.123', 0) // 3, at the dot
 * @example findBuildIdentifierEndIndex('001', 0) // 3; leading zeros are allowed
 */
const findBuildIdentifierEndIndex = (range, start) => {
  let end = start
  while (end - start < MAX_SAFE_BUILD_LENGTH && isIdentifierCharacter(range[end])) {
    end++
  }
  return end
}

/**
 * Reads optional build metadata such as +sha.123.
 * Leaves the position unchanged if there is no plus sign followed by a name.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the opening + should be.
 * @returns {number} The position after the matched metadata, or start if absent.
 * @example findBuildEndIndex('+sha.123 <2', 0) // 8, at the space
 * @example findBuildEndIndex('+', 0) // 0; a plus sign alone is not a match
 */
const findBuildEndIndex = (range, start) => {
  if (range[start] !== '+') {
    return start
  }
  let end = findBuildIdentifierEndIndex(range, start + 1)
  if (end === start + 1) {
    return start
  }
  while (range[end] === '.') {
    const next = findBuildIdentifierEndIndex(range, end + 1)
    if (next === end + 1) {
      break
    }
    end = next
  }
  return end
}

/**
 * Reads three numbers separated by dots, then any prerelease and build suffixes.
 * Uses loose rules, so forms such as 01.02.03beta can match here.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of the first number, after any prefix.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the version match, or start if none matches.
 * @example findLooseFullVersionEndIndex('1.2.3-beta+sha <2', 0, digitRuns) // 14
 * @example findLooseFullVersionEndIndex('1.2', 0, digitRuns) // 0; needs three numbers
 */
const findLooseFullVersionEndIndex = (range, start, digitRuns) => {
  let end = start
  for (let component = 0; component < 3; component++) {
    const next = findVersionNumberEndIndex(range, end, true, digitRuns)
    if (next === end) {
      return start
    }
    end = next
    if (component < 2) {
      if (range[end] !== '.') {
        return start
      }
      end++
    }
  }
  const prereleaseEnd = findPrereleaseEndIndex(range, end, true, digitRuns)
  return findBuildEndIndex(range, prereleaseEnd)
}

/**
 * Reads one component of a partial or wildcard version, such as 2 or x in 2.x.
 * Numbers use strict leading-zero rules; wildcards take up one character.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position where the component should begin.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the component, or start if none matches.
 * @example findPartialVersionComponentEndIndex('2.x', 0, digitRuns) // 1, at the dot
 * @example findPartialVersionComponentEndIndex('2.x', 2, digitRuns) // 3, after x
 */
const findPartialVersionComponentEndIndex = (range, start, digitRuns) => {
  if (isDigit(range[start])) {
    return findVersionNumberEndIndex(range, start, false, digitRuns)
  }
  return isVersionStart(range[start]) ? start + 1 : start
}

/**
 * Reads up to three components, allowing forms such as 1, 1.2, or 1.x.
 * After the third component, also reads any strict prerelease and build suffixes.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of a number or wildcard, after any prefix.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position after the matched version text.
 * @example findPartialVersionEndIndex('1.x <2', 0, digitRuns) // 3, at the space
 * @example findPartialVersionEndIndex('1.', 0, digitRuns) // 1; the trailing dot is unread
 */
const findPartialVersionEndIndex = (range, start, digitRuns) => {
  let end = findPartialVersionComponentEndIndex(range, start, digitRuns)
  for (let component = 0; component < 2; component++) {
    if (range[end] !== '.') {
      return end
    }
    const next = findPartialVersionComponentEndIndex(range, end + 1, digitRuns)
    if (next === end + 1) {
      return end
    }
    end = next
  }
  const prereleaseEnd = findPrereleaseEndIndex(range, end, false, digitRuns)
  return findBuildEndIndex(range, prereleaseEnd)
}

/**
 * Finds where a version match ends, without deciding whether the range is valid.
 * Tries a loose full version first, then a partial or wildcard version, just
 * like the old regex's LOOSEPLAIN and XRANGEPLAIN alternatives.
 *
 * @param {string} range The text to read; it is not changed.
 * @param {number} start The position of a number or wildcard, after any prefix.
 * @param {DigitRunCache} digitRuns Shared digit-run cache, updated as needed.
 * @returns {number} The position where scanning the next candidate can resume.
 * @example findVersionEndIndex('1.2.3 <2', 0, digitRuns) // 5, at the space
 * @example findVersionEndIndex('1.x <2', 0, digitRuns) // 3, at the space
 */
const findVersionEndIndex = (range, start, digitRuns) => {
  const fullVersionEnd = findLooseFullVersionEndIndex(range, start, digitRuns)
  return fullVersionEnd !== start
    ? fullVersionEnd
    : findPartialVersionEndIndex(range, start, digitRuns)
}

/**
 * Finds the one whitespace character the old replacement would remove.
 * Keeps leading whitespace, skips an optional operator, and checks immediately
 * after it. Returns -1 if there is nothing to remove.
 *
 * @param {string} range The text containing a candidate already found by the caller.
 * @param {number} matchStart The candidate's position, including leading whitespace.
 * @returns {number} The position of the removable whitespace, or -1 if absent.
 * @example findRemovableWhitespaceIndex(' > 1', 0) // 2; keep the space at position 0
 * @example findRemovableWhitespaceIndex('>1', 0) // -1
 */
const findRemovableWhitespaceIndex = (range, matchStart) => {
  let position = matchStart
  if (isWhitespace(range[position])) {
    position++
  }
  if (range[position] === '<' || range[position] === '>') {
    position++
  }
  if (range[position] === '=') {
    position++
  }
  return isWhitespace(range[position]) ? position : -1
}

/**
 * Joins an operator to its version, turning > 1.2.3 into >1.2.3.
 * Copies everything else according to the old regex's matching rules.
 * Moves forward through prefixes and whole versions to avoid repeatedly
 * searching the same characters on long inputs.
 *
 * @param {string} range The range text to process; the original string is unchanged.
 * @returns {string} The range with matched operator whitespace removed.
 * @example trimComparatorWhitespace('> 1.2.3 < 2') // '>1.2.3 <2'
 * @example trimComparatorWhitespace('> invalid') // '> invalid'
 */
const trimComparatorWhitespace = range => {
  let result = ''
  let copyFrom = 0
  let cursor = 0
  const digitRuns = { start: -1, end: -1, previousStart: -1, previousEnd: -1 }

  while (cursor < range.length) {
    const matchStart = cursor
    if (range[cursor] === '<' || range[cursor] === '>') {
      cursor++
    } else if (!isVersionPrefix(range[cursor]) && !isVersionStart(range[cursor])) {
      cursor++
      continue
    }

    // Consume a v/=/whitespace run once, even when no version follows it.
    while (cursor < range.length && isVersionPrefix(range[cursor])) {
      cursor++
    }
    if (!isVersionStart(range[cursor])) {
      continue
    }

    const whitespacePosition = findRemovableWhitespaceIndex(range, matchStart)
    if (whitespacePosition !== -1) {
      result += range.slice(copyFrom, whitespacePosition)
      copyFrom = whitespacePosition + 1
    }

    // Skip the entire match, so a prerelease's trailing v cannot be
    // reconsidered as the prefix of another version.
    cursor = findVersionEndIndex(range, cursor, digitRuns)
  }

  return result + range.slice(copyFrom)
}

module.exports = trimComparatorWhitespace


/***/ }),

/***/ 73193:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const SemVer = __webpack_require__(7163)
const Range = __webpack_require__(96782)

const maxSatisfying = (versions, range, options) => {
  let max = null
  let maxSV = null
  let rangeObj = null
  try {
    rangeObj = new Range(range, options)
  } catch (er) {
    return null
  }
  versions.forEach((v) => {
    if (rangeObj.test(v)) {
      // satisfies(v, range, options)
      if (!max || maxSV.compare(v) === -1) {
        // compare(max, v, true)
        max = v
        maxSV = new SemVer(max, options)
      }
    }
  })
  return max
}
module.exports = maxSatisfying


/***/ }),

/***/ 64737:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(96782)
const validRange = (range, options) => {
  try {
    // Return '*' instead of '' so that truthiness works.
    // This will throw if it's invalid anyway
    return new Range(range, options).range || '*'
  } catch (er) {
    return null
  }
}
module.exports = validRange


/***/ }),

/***/ 98697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

var node_zlib__WEBPACK_IMPORTED_MODULE_4___namespace_cache;
var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___namespace_cache;
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o6: () => (/* binding */ lh)
/* harmony export */ });
/* unused harmony exports AppendScan, CwdError, EntryCursor, EntryData, Header, Pack, PackBase, PackJob, PackSync, Parser, PathReservations, Pax, ReadEntry, ReadEntrySync, SymlinkError, TarReader, TarReaderSync, Unpack, UnpackBase, UnpackSync, WriteEntry, aliases, c, create, codecStream, createSync, delete, deleteSync, entries, entriesSync, x, extractSync, gzip, list, t, listSync, r, replace, replaceSync, types, u, update, updateSync, zlibCodecs */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4573);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38522);
var a=Object.defineProperty,o=(e,t)=>{let n=Object.setPrototypeOf({},null);for(var r in e)a(n,r,{get:e[r],enumerable:!0});return t&1||a(n,Symbol.toStringTag,{value:`Module`}),t&2?n:Object.preventExtensions(n)};const s=e=>ArrayBuffer.isView(e)&&e[Symbol.toStringTag]===`Uint8Array`,c=e=>Object.prototype.toString.call(e)===`[object ArrayBuffer]`,l=e=>typeof e?.size==`number`&&typeof e.stream==`function`,u=e=>typeof e?.getReader==`function`,d=new TextDecoder(`utf-8`,{ignoreBOM:!0}),f=new TextEncoder,p=e=>{let t=e.length;for(let n=0;n<e.length;n++){let r=e.charCodeAt(n);r<128||(r<2048?t+=1:r>=55296&&r<=56319&&(e.charCodeAt(n+1)&64512)==56320?(t+=2,n++):t+=2)}return t},m=(e,t=0,n=e.length)=>{let r=``;for(let i=t;i<n;i++){let a=e[i];if(a>=128)return d.decode(e.subarray(t,n));r+=String.fromCharCode(a)}return r},h=(e,t,n,r)=>{let{written:i}=f.encodeInto(e,t.subarray(n,n+r));t.fill(0,n+i,n+r)},g=(e,t,n)=>{for(let r=0;r<e.length;r++)t[n+r]=e.charCodeAt(r)},ee=(e,t)=>{if(Number.isSafeInteger(e))e<0?ne(e,t):te(e,t);else throw Error(`cannot encode number outside of javascript safe integer range`);return t},te=(e,t)=>{t[0]=128;for(var n=t.length;n>1;n--)t[n-1]=e&255,e=Math.floor(e/256)},ne=(e,t)=>{t[0]=255;var n=!1;e*=-1;for(var r=t.length;r>1;r--){var i=e&255;e=Math.floor(e/256),n?t[r-1]=oe(i):i===0?t[r-1]=0:(n=!0,t[r-1]=se(i))}},re=e=>{let t=e[0],n=t===128?ae(e.subarray(1,e.length)):t===255?ie(e):null;if(n===null)throw Error(`invalid base256 encoding`);if(!Number.isSafeInteger(n))throw Error(`parsed number outside of javascript safe integer range`);return n},ie=e=>{for(var t=e.length,n=0,r=!1,i=t-1;i>-1;i--){var a=Number(e[i]),o;r?o=oe(a):a===0?o=a:(r=!0,o=se(a)),o!==0&&(n-=o*256**(t-i-1))}return n},ae=e=>{for(var t=e.length,n=0,r=t-1;r>-1;r--){var i=Number(e[r]);i!==0&&(n+=i*256**(t-r-1))}return n},oe=e=>(255^e)&255,se=e=>(255^e)+1&255,_=e=>{let t=e.charCodeAt(0)===47,n=[];for(let r of e.split(`/`))r!==``&&r!==`.`&&(r===`..`?n.length&&n[n.length-1]!==`..`?n.pop():t||n.push(r):n.push(r));let r=n.length&&e.charCodeAt(e.length-1)===47,i=n.join(`/`)+(r?`/`:``);return t?`/`+i:i||(e.endsWith(`/`)?`./`:`.`)},ce=(...e)=>_(e.filter(e=>e).join(`/`)),v=e=>{let t=e.length;for(;t>1&&e.charCodeAt(t-1)===47;)t--;let n=e.lastIndexOf(`/`,t-1);return n===-1?`.`:n===0?`/`:n===1&&e.charCodeAt(0)===47?`//`:e.slice(0,n)},le=e=>{let t=e.length;for(;t>0&&e.charCodeAt(t-1)===47;)t--;return e.slice(e.lastIndexOf(`/`,t-1)+1,t)},ue=e=>e.charCodeAt(0)===47,y=(...e)=>{let t=``;for(let n=e.length-1;n>=0&&!ue(t);n--){let r=e[n];r&&(t=t?r+`/`+t:r)}let n=_(t);return n.length>1&&n.endsWith(`/`)?n.slice(0,-1):n},b=(e,t)=>{let n=y(e).split(`/`),r=y(t).split(`/`);n[n.length-1]||n.pop(),r[r.length-1]||r.pop();let i=0;for(;i<n.length&&i<r.length&&n[i]===r[i];)i++;return[...Array.from({length:n.length-i},()=>`..`),...r.slice(i)].join(`/`)};var de=/* @__PURE__ */ o({code:()=>rt,isCode:()=>x,isName:()=>et,name:()=>nt,normalFsTypes:()=>tt});const x=e=>nt.has(e),et=e=>rt.has(e),tt=/* @__PURE__ */ new Set([`0`,``,`1`,`2`,`3`,`4`,`5`,`6`,`7`,`D`]),nt=/* @__PURE__ */ new Map([[`0`,`File`],[``,`OldFile`],[`1`,`Link`],[`2`,`SymbolicLink`],[`3`,`CharacterDevice`],[`4`,`BlockDevice`],[`5`,`Directory`],[`6`,`FIFO`],[`7`,`ContiguousFile`],[`g`,`GlobalExtendedHeader`],[`x`,`ExtendedHeader`],[`A`,`SolarisACL`],[`D`,`GNUDumpDir`],[`I`,`Inode`],[`K`,`NextFileHasLongLinkpath`],[`L`,`NextFileHasLongPath`],[`M`,`ContinuationFile`],[`N`,`OldGnuLongPath`],[`S`,`SparseFile`],[`V`,`TapeVolumeHeader`],[`X`,`OldExtendedHeader`]]),rt=new Map(Array.from(nt).map(e=>[e[1],e[0]])),it=e=>e===void 0||e<0?void 0:e;var S=class{cksumValid=!1;needPax=!1;nullBlock=!1;block;path;mode;uid;gid;size;cksum;#e=`Unsupported`;linkpath;uname;gname;devmaj=0;devmin=0;atime;ctime;mtime;charset;comment;sparse;constructor(e,t=0,n,r){s(e)?this.decode(e,t||0,n,r):e&&this.#t(e)}decode(e,t,n,r){if(t||=0,!e||!(e.length>=t+512))throw Error(`need 512 bytes for header`);let i=C(e,t+156,1),a=/^[xgXLK]$/.test(i),o=a?void 0:n,s=a?void 0:r;if(this.path=o?.path??C(e,t,100),this.mode=o?.mode??s?.mode??w(e,t+100,8),this.uid=o?.uid??s?.uid??w(e,t+108,8),this.gid=o?.gid??s?.gid??w(e,t+116,8),this.size=it(o?.size??lt(e,t+124)),this.mtime=o?.mtime??s?.mtime??ot(e,t+136,12),this.cksum=ut(e,t+148),s&&this.#t(s,!0),o&&this.#t(o),x(i)&&(this.#e=i||`0`),this.#e===`5`&&(this.size=0),this.#e===`0`&&this.path.slice(-1)===`/`&&(this.#e=`5`),this.linkpath=C(e,t+157,100),m(e,t+257,t+263)===`ustar\0`){if(this.uname=o?.uname??s?.uname??C(e,t+265,32),this.gname=o?.gname??s?.gname??C(e,t+297,32),this.devmaj=o?.devmaj??s?.devmaj??w(e,t+329,8)??0,this.devmin=o?.devmin??s?.devmin??w(e,t+337,8)??0,e[t+475]!==0){let n=C(e,t+345,155);n&&(this.path=n+`/`+this.path)}else{let i=C(e,t+345,130);i&&(this.path=i+`/`+this.path),this.atime=n?.atime??r?.atime??ot(e,t+476,12),this.ctime=n?.ctime??r?.ctime??ot(e,t+488,12)}}let c=256,l=0;for(let n=t;n<t+148;n++)c+=e[n],l+=e[n]>>7;for(let n=t+156;n<t+512;n++)c+=e[n],l+=e[n]>>7;this.cksumValid=c===this.cksum||c-256*l===this.cksum,this.cksum===void 0&&c===256&&(this.nullBlock=!0)}#t(e,t=!1){Object.assign(this,Object.fromEntries(Object.entries(e).filter(([e,n])=>!(n==null||e===`size`&&(t||Number(n)<0)||e===`path`&&t||e===`linkpath`&&t||e===`global`))))}encode(e,t=0){if(e||=this.block=/* @__PURE__ */ new Uint8Array(512),this.#e===`Unsupported`&&(this.#e=`0`),!(e.length>=t+512))throw Error(`need 512 bytes for header`);let n=this.ctime||this.atime?130:155,r=at(this.path||``,n),i=r[0],a=r[1];this.needPax=!!r[2],this.needPax=E(e,t,100,i)||this.needPax,this.needPax=T(e,t+100,8,this.mode)||this.needPax,this.needPax=T(e,t+108,8,this.uid)||this.needPax,this.needPax=T(e,t+116,8,this.gid)||this.needPax,this.needPax=T(e,t+124,12,this.size)||this.needPax,this.needPax=sn(e,t+136,12,this.mtime)||this.needPax,e[t+156]=Number(this.#e.codePointAt(0)),this.needPax=E(e,t+157,100,this.linkpath)||this.needPax,g(`ustar\x0000`,e,t+257),this.needPax=E(e,t+265,32,this.uname)||this.needPax,this.needPax=E(e,t+297,32,this.gname)||this.needPax,this.needPax=T(e,t+329,8,this.devmaj)||this.needPax,this.needPax=T(e,t+337,8,this.devmin)||this.needPax,this.needPax=E(e,t+345,n,a)||this.needPax,e[t+475]===0?(this.needPax=E(e,t+345,130,a)||this.needPax,this.needPax=sn(e,t+476,12,this.atime)||this.needPax,this.needPax=sn(e,t+488,12,this.ctime)||this.needPax):this.needPax=E(e,t+345,155,a)||this.needPax;let o=256;for(let n=t;n<t+148;n++)o+=e[n];for(let n=t+156;n<t+512;n++)o+=e[n];return this.cksum=o,T(e,t+148,8,this.cksum),this.cksumValid=!0,this.needPax}get type(){return this.#e===`Unsupported`?this.#e:nt.get(this.#e)}get typeKey(){return this.#e}set type(e){let t=String(rt.get(e));if(x(t)||t===`Unsupported`)this.#e=t;else if(x(e))this.#e=e;else throw TypeError(`invalid entry type: `+e)}};const at=(e,t)=>{if(p(e)<100)return[e,``,!1];let n=e.charAt(0)===`/`?`/`:`.`,r=v(e),i=le(e),a=!0;do{if(r.length<=t&&p(r)<=t){if(!a){let t=r.length,n=e.length;for(;e.charCodeAt(t)===47;)t++;for(;n>t&&e.charCodeAt(n-1)===47;)n--;i=_(e.slice(t,n))}return p(i)<=100?[i,r,!1]:[i.slice(0,99),r,!0]}r=v(r),a=!1}while(r!==n);return[e.slice(0,99),``,!0]},C=(e,t,n)=>{let r=t,i=Math.min(t+n,e.length);for(;r<i&&e[r]!==0;)r++;return m(e,t,r)},ot=(e,t,n)=>st(w(e,t,n)),st=e=>e===void 0?void 0:/* @__PURE__ */ new Date(e*1e3),w=(e,t,n)=>Number(e[t])&128?ct(e.subarray(t,t+n)):tn(e,t,n),ct=e=>{try{return re(e)}catch{}},lt=(e,t)=>{if(Number(e[t])&128)return w(e,t,12);let n=Math.min(t+12,e.length),r=t;for(;r<n&&e[r]===32;)r++;let i=0,a=0;for(;r<n&&(a=e[r]-48)>=0&&a<8;)i=i*8+a,r++;for(;r<n&&e[r]===32;)r++;for(;r<n;)if(e[r++]!==0)return;return i},ut=(e,t)=>{let n=Math.min(t+8,e.length),r=t;for(;r<n&&dt(e[r]);)r++;let i=r,a=0,o=0;for(;r<n&&(o=e[r]-48)>=0&&o<8;)a=a*8+o,r++;if(r!==i)return r===n||e[r]===0||dt(e[r])?a:void 0},dt=e=>e===32||e>=9&&e<=13,en=e=>isNaN(e)?void 0:e,tn=(e,t,n)=>{let r=Number(e[t])-48;if(!(r>=0&&r<8))return en(parseInt(C(e,t,n).trim(),8));let i=Math.min(t+n,e.length),a=0,o=t;for(;o<i&&(r=e[o]-48)>=0&&r<8;)a=a*8+r,o++;return a},nn={12:8589934591,8:2097151},T=(e,t,n,r)=>r===void 0?!1:r>nn[n]||r<0?(ee(r,e.subarray(t,t+n)),!0):(rn(e,t,n,r),!1),rn=(e,t,n,r)=>g(an(r,n),e,t),an=(e,t)=>on(Math.floor(e).toString(8),t),on=(e,t)=>(e.length===t-1?e:`0`.repeat(t-e.length-2)+e+` `)+`\0`,sn=(e,t,n,r)=>r!==void 0&&T(e,t,n,Math.floor(r.getTime()/1e3)),E=(e,t,n,r)=>r!==void 0&&(h(r,e,t,n),r.length!==p(r)||r.length>n),cn=/^\d+$/;var ln=class e{atime;mtime;ctime;charset;comment;gid;uid;gname;uname;linkpath;dev;ino;nlink;path;size;mode;sparse;global;constructor(e,t=!1){this.atime=e.atime,this.charset=e.charset,this.comment=e.comment,this.ctime=e.ctime,this.dev=e.dev,this.gid=e.gid,this.global=t,this.gname=e.gname,this.ino=e.ino,this.linkpath=e.linkpath,this.mtime=e.mtime,this.nlink=e.nlink,this.path=e.path,this.size=e.size,this.sparse=e.sparse,this.uid=e.uid,this.uname=e.uname}encode(){let e=this.encodeBody();if(e===``)return/* @__PURE__ */ new Uint8Array;let t=p(e),n=512*Math.ceil(1+t/512),r=new Uint8Array(n);return new S({path:(`PaxHeader/`+le(this.path??``)).slice(0,99),mode:this.mode||420,uid:this.uid,gid:this.gid,size:t,mtime:this.mtime,type:this.global?`GlobalExtendedHeader`:`ExtendedHeader`,linkpath:``,uname:this.uname||``,gname:this.gname||``,devmaj:0,devmin:0,atime:this.atime,ctime:this.ctime}).encode(r),h(e,r,512,t),r}encodeBody(){return this.encodeField(`path`)+this.encodeField(`ctime`)+this.encodeField(`atime`)+this.encodeField(`dev`)+this.encodeField(`ino`)+this.encodeField(`nlink`)+this.encodeField(`charset`)+this.encodeField(`comment`)+this.encodeField(`gid`)+this.encodeField(`gname`)+this.encodeField(`linkpath`)+this.encodeField(`mtime`)+this.encodeField(`size`)+this.encodeField(`uid`)+this.encodeField(`uname`)}encodeField(e){if(this[e]===void 0)return``;let t=this[e],n=typeof t==`object`?t.getTime()/1e3:t,r=` `+(e===`dev`||e===`ino`||e===`nlink`?`SCHILY.`:``)+e+`=`+n+`
`,i=p(r),a=Math.floor(Math.log(i)/Math.log(10))+1;return i+a>=10**a&&(a+=1),a+i+r}static parse(t,n,r=!1){return e.parseBytes(new TextEncoder().encode(t),n,r)}static parseBytes(t,n,r=!1){return new e(un(dn(t),n),r)}};const un=(e,t)=>t?Object.assign({},t,e):e,dn=e=>{let t=Object.create(null),n=0;for(;n<e.length&&e[n]!==0;){let r=n;for(;r<e.length&&e[r]>=48&&e[r]<=57;)r++;let i=n+Number(m(e,n,r));if(r===n||e[r]!==32||e[r+1]===32||e[r+1]===9||i<=r+1||i>e.length||e[i-1]!==10)throw Error(`invalid PAX record`);er(t,m(e,r+1,i-1)),n=i}return t},er=(e,t)=>{let n=t.split(`=`);if(n.length===1)throw Error(`invalid PAX record`);let r=n.shift();if(!r)return e;let i=r.replace(/^SCHILY\.(dev|ino|nlink)/,`$1`);i.startsWith(`GNU.sparse.`)&&(e.sparse=!0);let a=n.join(`=`),o=a.indexOf(`\0`),s=o===-1?a:a.slice(0,o);switch(i){case`path`:case`linkpath`:case`type`:case`charset`:case`comment`:case`gname`:case`uname`:e[i]=s;break;case`ctime`:case`atime`:case`mtime`:let t=/* @__PURE__ */ new Date(Number(s)*1e3);isNaN(t.getTime())||(e[i]=t);break;case`size`:if(!cn.test(a)||!Number.isSafeInteger(+a))throw Error(`invalid PAX size`);e[i]=+a;break;case`gid`:case`uid`:case`dev`:case`ino`:case`nlink`:case`mode`:if(!cn.test(s.trim()))break;let n=+s;if(!Number.isSafeInteger(n))break;e[i]=n}return e},D={name:`gzip`,headLength:2,detect:e=>e[0]===31&&e[1]===139,decompress:()=>new DecompressionStream(`gzip`),compress:e=>{let t=new CompressionStream(`gzip`);if(!e?.portable)return t;let n=0;return{writable:t.writable,readable:t.readable.pipeThrough(new TransformStream({transform:(e,t)=>{n<=9&&n+e.length>9&&(e[9-n]=255),n+=e.length,t.enqueue(e)}}))}}},tr={C:`cwd`,f:`file`,z:`gzip`,P:`preservePaths`,U:`unlink`,"strip-components":`strip`,stripComponents:`strip`,"keep-newer":`newer`,keepNewer:`newer`,"keep-newer-files":`newer`,keepNewerFiles:`newer`,k:`keep`,"keep-existing":`keep`,keepExisting:`keep`,m:`noMtime`,"no-mtime":`noMtime`,p:`preserveOwner`,L:`follow`,h:`follow`,onentry:`onEntry`,onReadEntry:`onEntry`},O=e=>{let t=Object.assign(Object.create(null),e);for(let[e,n]of Object.entries(tr))t[e]!==void 0&&(t[n]??=t[e]),delete t[e];return t.noChmod===!1&&(t.chmod??=!0),delete t.noChmod,t},k=e=>{if(e.length===1)return new Uint8Array(e[0]);let t=0;for(let n of e)t+=n.length;let n=new Uint8Array(t),r=0;for(let t of e)n.set(t,r),r+=t.length;return n},A=(e,t)=>Object.assign(Object.create(null),e,t),j=(e,t,n)=>{if(t==null||t===0)return n;if(t===1/0||Number.isInteger(t)&&Number(t)>0)return t;throw TypeError(`${e} must be a positive integer`)},nr=/* @__PURE__ */ new Set([`File`,`OldFile`,`ContiguousFile`]),rr=/* @__PURE__ */ new Set([`File`,`OldFile`,`Link`,`SymbolicLink`,`CharacterDevice`,`BlockDevice`,`Directory`,`FIFO`,`ContiguousFile`,`GNUDumpDir`,`SparseFile`]),M=e=>e.replaceAll(`\\`,`/`);var ir=class{header;extended;globalExtended;type;path;mode;uid;gid;uname;gname;size;mtime;atime;ctime;linkpath;devmaj;devmin;dev;ino;nlink;absolute;ignore;invalid=!1;unsupported=!1;constructor(e,t,n,r=!1){if(!e.path)throw Error(`no path provided for tar.ReadEntry`);this.header=e,this.extended=t,this.globalExtended=n,this.type=e.sparse&&nr.has(e.type)?`SparseFile`:e.type,this.ignore=!rr.has(this.type),this.path=r?M(e.path):e.path,this.mode=e.mode&&e.mode&4095,this.uid=e.uid,this.gid=e.gid,this.uname=e.uname,this.gname=e.gname,this.size=e.size??0,this.mtime=e.mtime,this.atime=e.atime,this.ctime=e.ctime;let i=this.type===`Link`||this.type===`SymbolicLink`;this.linkpath=i&&e.linkpath?r?M(e.linkpath):e.linkpath:void 0,this.devmaj=e.devmaj,this.devmin=e.devmin,n&&this.#e(n),t&&(this.#e(t),t.path!=null&&(this.path=r?M(t.path):t.path),i&&t.linkpath!=null&&(this.linkpath=r?M(t.linkpath):t.linkpath))}#e(e){e.uid!=null&&(this.uid=e.uid),e.gid!=null&&(this.gid=e.gid),e.uname!=null&&(this.uname=e.uname),e.gname!=null&&(this.gname=e.gname),e.mtime!=null&&(this.mtime=e.mtime),e.atime!=null&&(this.atime=e.atime),e.ctime!=null&&(this.ctime=e.ctime),e.dev!=null&&(this.dev=e.dev),e.ino!=null&&(this.ino=e.ino),e.nlink!=null&&(this.nlink=e.nlink)}};const ar=new TextDecoder,or=e=>{let t=``;for(let n of e)t+=ar.decode(n,{stream:!0});return t+ar.decode()},sr=()=>/* @__PURE__ */ TypeError(`Body has already been consumed`);var cr=class extends ir{#e;#t=!1;#n;constructor(e,t,n,r,i){super(e,t,n,r),this.#e=i}get bodyUsed(){return this.#t}get body(){if(this.#n)return this.#n;let e=!1;return this.#n=new ReadableStream({pull:async t=>{e||=(this.#r(),!0);let[n]=await this.#a(1);n?t.enqueue(n):t.close()}},{highWaterMark:0})}#r(){if(this.#t)throw sr();this.#t=!0}#i(e,t=1/0){let n=this.#e;for(;n&&e.length<t;){let t=n.readBody(this);if(t===null)break;if(t===void 0)return!1;e.push(t)}return!0}async#a(e){let t=[];for(;!this.#i(t,e);)await this.#e?.fill();return t}async bytes(){this.#r();let e=[];for(;!this.#i(e);)await this.#e?.fill();return k(e)}async arrayBuffer(){return(await this.bytes()).buffer}async text(){return this.#r(),or(await this.#a())}async blob(){return this.#r(),new Blob(await this.#a())}},lr=class extends ir{#e;#t=!1;#n;constructor(e,t,n,r,i){super(e,t,n,r),this.#e=i}get bodyUsed(){return this.#t}get body(){return this.#n??=this.#r()}*#r(){this.#i();for(let e;e=this.#e?.readBody(this);)yield e}#i(){if(this.#t)throw sr();this.#t=!0}#a(){this.#i();let e=[];for(let t;t=this.#e?.readBody(this);)e.push(t);return e}bytes(){return k(this.#a())}arrayBuffer(){return this.bytes().buffer}text(){return or(this.#a())}};const ur=(e,t,n,r)=>(e.file&&(r.file=e.file),r.code=typeof n==`object`&&n.code||t,r.tarCode=t,r),dr=(e,t,n,r={})=>Object.assign(typeof n==`object`?n:/* @__PURE__ */ Error(`${t}: ${n}`),ur(e,t,n,r)),N=(e,t,n,r={})=>{let i=Object.hasOwn(r,`recoverable`)&&r.recoverable===!1;if(e.strict||i)throw dr(e,t,n,r);ur(e,t,n,r),typeof n==`object`&&(r=Object.assign(n,r),n=n.message),e.onwarn?.(t,n,r)},ei={type:`entryEnd`},ti={type:`end`},ni=/* @__PURE__ */ new Set([`ExtendedHeader`,`OldExtendedHeader`,`GlobalExtendedHeader`,`NextFileHasLongPath`,`NextFileHasLongLinkpath`]),ri=/* @__PURE__ */ new Set([`Link`,`SymbolicLink`,`CharacterDevice`,`BlockDevice`,`FIFO`,`TapeVolumeHeader`]),ii=(e,t,n)=>{for(let r=0;r<n;r++)if(!e[t+r*24]||!e[t+r*24+12])return!1;return!0},ai=e=>{let t=e.indexOf(0);return m(e,0,t===-1?e.length:t)};var oi=class{maxMetaEntrySize;position=0;offset=0;#e;#t;#n;#r=[];#i;#a=0;#o;#s=0;#c=0;#l;#u;#d;#f=0;#p=0;#m=0;#h;#g;#_;#v;#y;#b=!1;#x;#S=!1;#C=!1;#w=0;constructor(e={},t){e=this.#e=A(e),this.maxMetaEntrySize=e.maxMetaEntrySize||1048576,this.#t=e.filter;let n=e.platform===`win32`;this.#n=t??((e,t,r)=>new ir(e,t,r,n))}warn(e,t,n){N(this.#e,e,t,n)}push(e){this.#b||this.#r.push(e)}end(){this.#b=!0}get bodyRemain(){let e=this.#i,t=this.#c;return t!==2&&t!==3||this.#r.length||e&&this.#a<e.length?0:this.#m}skipBody(){this.#C=this.#c===2,this.offset+=this.#m,this.#p=this.#m=0,this.#T()}next(){if(this.#C)return this.#C=!1,ei;for(;;){let e=this.#i,t=this.#a;if(!e||t===e.length){if(e=this.#i=this.#r.shift(),t=this.#a=0,!e){if(!this.#b||this.#w===2)return;let e=this.#E();if(e)return e}continue}let n=e.length-t,r=this.#c;if(r<=1){let r;if(this.#s===0&&n>=512)this.#a=t+512,r=this.#D(e,t);else{let i=this.#o??=/* @__PURE__ */ new Uint8Array(512),a=Math.min(512-this.#s,n);if(i.set(e.subarray(t,t+a),this.#s),this.#a=t+a,this.#s+=a,this.#s<512)continue;this.#s=0,r=this.#D(i,0)}if(r)return r;continue}let i=this.#m,a=n<i?n:i,o=this.#p,s=a<o?a:o;this.#a=t+a,this.offset+=a,this.#m=i-a,this.#p=o-s;let c=a===i;if(r===4){let n=this.#d;n.set(e.subarray(t,t+s),this.#f),this.#f+=s,c&&(this.#T(),this.#j(n))}else if(c&&this.#T(),r!==3){if(s===0){if(c)return ei}else return this.#C=c,{type:`body`,data:s===e.length?e:e.subarray(t,t+s)}}}}#T(){let e=this.#l;e&&(this.position=this.offset,this.#l=void 0),!e?.invalid&&!this.#S&&(this.#x=!0),this.#S=!1,this.#c=1}#E(){let e=this.#c;if(e>1){let t=this.#l,n=(512-this.#m%512)%512,r=this.#m+n;this.#l=void 0,this.#d=void 0,this.#c=1,!t?.invalid&&!this.#S&&(this.#x=!0),this.#S=!1,this.#C=e===2,this.warn(`TAR_BAD_ARCHIVE`,`Truncated input (needed ${r} more bytes, only ${n} available)`,{entry:t,header:this.#u})}else{if(this.#C)return this.#C=!1,ei;if(this.#y)this.#y=void 0,this.warn(`TAR_BAD_ARCHIVE`,`Truncated input (in the extension blocks of a GNU sparse header)`,{header:this.#u});else return this.#w===0&&(this.#w=1,e===0||this.#x===!1)&&this.warn(`TAR_BAD_ARCHIVE`,`Unrecognized archive format`),this.#w=2,ti}}#D(e,t){this.offset+=512,this.#x===void 0&&(this.#x=!1);let n=this.#y;if(n){let r=this.#u;if(!e[t+504])return this.#y=void 0,this.#O(r,n.ex);ii(e,t,21)||this.#A(`GNU sparse extension block with an unused extent`,r);return}let r=this.#h,i=this.#g,a=this.#_;(i!==void 0||a!==void 0)&&(r=Object.assign(Object.create(null),r),r.path??=i,r.linkpath??=a);let o=new S(e,t,r,this.#v);if(o.nullBlock){this.#b=!0,this.#i=void 0,this.#r.length=0,this.#s=0,this.#c=1;return}let s=o.type,c=ni.has(s);if(!o.cksumValid){this.#k(o,`checksum failure`,!1);return}let l=m(e,t+257,t+265);e[t+345]&&l.startsWith(`ustar`)&&l[5]!==`\0`&&l!==`ustar  \0`&&this.#A(`prefix with an unknown ustar magic`,o);let u=o.size;u===void 0&&this.#A(`invalid size`,o),(u&&ri.has(s)||s===`Directory`&&r?.size)&&this.#A(`${s} entry with a body`,o),u&&!c&&s!==`GNUDumpDir`&&o.path?.endsWith(`/`)&&this.#A(`entry with a body and a directory name`,o);let d=!1;if(e[t+482]){let n=l===`ustar  \0`;s===`SparseFile`?(n&&ii(e,t+386,4)||this.#A(`GNU sparse extension without the GNU magic and 4 extents`,o),d=!0):n&&e[t+386]&&this.#A(`GNU sparse extension in a ${s} header`,o)}if(!o.path&&!c)d&&this.#A(`path is required`,o),this.#k(o,`path is required`,!0);else if((s===`Link`||s===`SymbolicLink`)&&!(r?.linkpath??o.linkpath))this.#k(o,`linkpath required`,!0);else if(this.#u=o,this.#p=u,this.#m=512*Math.ceil(u/512),u||(this.#x=!0),c)u>this.maxMetaEntrySize&&this.#A(`${s} entry larger than maxMetaEntrySize`,o),(s===`NextFileHasLongPath`?i!==void 0:s===`NextFileHasLongLinkpath`?a!==void 0:s!==`GlobalExtendedHeader`&&this.#h)&&this.#A(`two ${s} entries for one entry`,o),this.#h&&s.startsWith(`NextFile`)&&this.#A(`${s} entry after a PAX header`,o),u>0&&(this.#d=new Uint8Array(u),this.#f=0,this.#c=4);else if(d)this.#y={ex:r};else return this.#O(o,r)}#O(e,t){let n=e.size;this.#h=this.#g=this.#_=void 0;let r=this.#n(e,t,this.#v);return!r.ignore&&this.#t&&!this.#t(r.path,r)&&(r.ignore=!0),n?(this.#l=r,this.#c=r.ignore?3:2):(this.#c=1,this.position=this.offset,this.#C=!r.ignore),{type:`entry`,entry:r}}#k(e,t,n){this.#h=this.#g=this.#_=void 0;let r=n?e.size:0;r&&(this.#u=e,this.#p=r,this.#m=512*Math.ceil(r/512),this.#c=3,this.#S=!0),this.warn(`TAR_ENTRY_INVALID`,t,{header:e})}#A(e,t){throw this.#b=!0,this.#i=this.#d=void 0,this.#r.length=0,this.#s=0,this.#c=1,this.#w=2,dr(this.#e,`TAR_BAD_ARCHIVE`,e,{header:t,recoverable:!1})}#j(e){let t=this.#u,n=t.type;if(n===`NextFileHasLongPath`){this.#g=ai(e);return}if(n===`NextFileHasLongLinkpath`){this.#_=ai(e);return}let r=n===`GlobalExtendedHeader`,i;try{i=ln.parseBytes(e,r?this.#v:void 0,r)}catch(e){this.#A(e.message,t)}r?((i.size!==void 0||i.path!==void 0||i.linkpath!==void 0)&&this.#A(`size or path in a global PAX header`,t),((i.uname?.length??0)>256||(i.gname?.length??0)>256)&&this.#A(`long uname or gname in a global PAX header`,t),this.#v=i):((i.path!==void 0&&this.#g!==void 0||i.linkpath!==void 0&&this.#_!==void 0)&&this.#A(`PAX name after a GNU long name`,t),this.#h=i)}};const si=65536,ci=Symbol.for(`tar.readFile.skip`);var li=class{pos=0;size=0;#e;#t=si;constructor(e){this.#e=j(`maxReadSize`,e,16777216)}next(){let e=Math.min(this.#t,this.#e,this.size-this.pos);return this.#t*=2,e}skip(e){return e<1048576||this.pos+e>this.size?!1:(this.pos+=e,this.#t=si,!0)}};async function*ui(e,t,n){let r=await e.open(t,`r`);try{n.size=(await r.stat()).size;for(let e;e=n.next();){let t=new Uint8Array(e),{bytesRead:i}=await r.read(t,0,e,n.pos);if(!i)break;n.pos+=i,yield i<e?t.subarray(0,i):t}}finally{await r.close().catch(()=>{})}}function*di(e,t,n){let r=e.openSync(t,`r`);try{n.size=e.fstatSync(r).size;for(let t;t=n.next();){let i=new Uint8Array(t),a=e.readSync(r,i,0,t,n.pos);if(!a)break;n.pos+=a,yield a<t?i.subarray(0,a):i}}finally{try{e.closeSync(r)}catch{}}}const ea=(e,t,n)=>{let r=new li(n);return Object.assign(ui(e,t,r),{[ci]:e=>r.skip(e)})},ta=(e,t,n)=>{let r=new li(n);return Object.assign(di(e,t,r),{[ci]:e=>r.skip(e)})},na=()=>{},ra=e=>Math.max(512,...e.map(e=>e.headLength)),ia=e=>{try{let t=new S(e);return t.cksumValid||t.nullBlock}catch{return!1}},P=(e,t,n=``)=>e.find(e=>e.detect(t))??(ia(t)?void 0:e.find(e=>e.extensions?.some(e=>n.endsWith(e)))),aa=e=>typeof e.maxDecompressionRatio==`number`?e.maxDecompressionRatio:1e3,F=(e,t)=>dr(e,`TAR_ABORT`,t,{recoverable:!1}),oa=(e,t,n)=>F(e,/* @__PURE__ */ Error(`max decompression ratio exceeded: ${t.toFixed(2)} > ${n}`)),sa=()=>/* @__PURE__ */ TypeError(`The body of an entry cannot be read after a later entry`);var ca=class{parser;current;ended=!1;constructor(e){this.parser=e}entry(){if(this.current=void 0,this.ended)return null;for(let e;e=this.parser.next();){if(e.type===`end`)return this.ended=!0,null;if(e.type===`entry`&&!e.entry.ignore)return this.current=e.entry}}body(e){if(e!==this.current)throw sa();let t=this.parser.next();if(t)return t.type===`body`?t.data:(this.current=void 0,null)}};const la=(e,t)=>{if(e.current)return;let n=e.parser.bodyRemain;n&&t[ci]?.(n)&&e.parser.skipBody()},ua=e=>{if(s(e))return[e].values();if(c(e))return[new Uint8Array(e)].values();if(l(e)&&(e=e.stream()),u(e)){let t=e.getReader();return{next:()=>t.read(),return:()=>t.cancel()}}return Symbol.asyncIterator in e?e[Symbol.asyncIterator]():e[Symbol.iterator]()};var I=class{parser;#e;#t;#n;#r;#i;#a;#o=!1;constructor(e,t={}){t=A(t);let n=t.platform===`win32`;this.parser=new oi(t,(e,t,r)=>new cr(e,t,r,n,this)),this.#e=new ca(this.parser),this.#t=t,this.#n=ua(e)}poll(){return this.#o?null:this.#e.entry()}readBody(e){return this.#e.body(e)}fill(){return this.#a??=this.#s()}async#s(){try{let e=this.#r??=await this.#c(this.#n),t=this.#i;this.#i=void 0,e===this.#n&&la(this.#e,e);let n=t?{value:t,done:!1}:await e.next();n.done?this.parser.end():this.parser.push(n.value)}finally{this.#a=void 0}}async#c(e){let t=this.#t,n=[...t.codecs??[],D],r=ra(n),i;for(;!i||i.length<r;){let t=await e.next();if(t.done)break;i=i?k([i,t.value]):t.value}let a=i&&P(n,i,t.file);if(!a)return this.#i=i,e;let o=0,s=0,{readable:c,writable:l}=a.decompress(),u=l.getWriter(),d=c.getReader(),f=!1;(async()=>{try{for(;;){if(await u.ready,f)return;let t=i?{value:i,done:!1}:await e.next();if(i=void 0,f)return;if(t.done)return await u.close();o+=t.value.length,await u.write(t.value)}}catch(e){f||await u.abort(e).catch(na)}})();let p=aa(t);return{next:async()=>{let e=await d.read().catch(e=>{throw F(t,e)});if(!e.done){s+=e.value.length;let n=s/o;if(n>p)throw oa(t,n,p)}return e},return:async()=>(f=!0,await d.cancel().catch(na),await u.abort().catch(na),await e.return?.(),{value:void 0,done:!0})}}async next(){try{for(;;){let e=this.poll();if(e)return{value:e,done:!1};if(e===null)break;await this.fill()}}catch(e){throw await this.return(),e}return this.return()}async return(){return this.#o||(this.#o=!0,this.#e.current=void 0,await(this.#r??this.#n).return?.()),{value:void 0,done:!0}}[Symbol.asyncIterator](){return this}},L=class{parser;#e;#t;#n;#r;#i;#a=!1;constructor(e,t={}){t=A(t);let n=t.platform===`win32`;this.parser=new oi(t,(e,t,r)=>new lr(e,t,r,n,this)),this.#e=new ca(this.parser),this.#t=t,this.#n=s(e)?[e].values():c(e)?[new Uint8Array(e)].values():e[Symbol.iterator]()}readBody(e){for(;;){let t=this.#e.body(e);if(t!==void 0)return t;this.#o()}}#o(){let e=this.#r??=this.#s(this.#n),t=this.#i;this.#i=void 0,e===this.#n&&la(this.#e,e);let n=t?{value:t,done:!1}:e.next();n.done?this.parser.end():this.parser.push(n.value)}#s(e){let t=this.#t,n=[...t.codecs??[],D],r=ra(n),i,a;for(;(!i||i.length<r)&&!(a=e.next()).done;)i=i?k([i,a.value]):a.value;let o=i&&P(n,i,t.file);if(!i||!o)return this.#i=i,e;let{decompressSync:s}=o;if(!s)throw F(t,/* @__PURE__ */ Error(`the ${o.name} codec has no decompressSync function`));let c=[i];for(;!(a=e.next()).done;)c.push(a.value);let l=k(c),u=aa(t),d;try{d=s(l,{maxOutputLength:l.length*u})}catch(e){throw F(t,e)}let f=d.length/l.length;if(f>u)throw oa(t,f,u);return[d].values()}next(){try{for(;;){let e=this.#a?null:this.#e.entry();if(e)return{value:e,done:!1};if(e===null)break;this.#o()}}catch(e){throw this.return(),e}return this.return()}return(){return this.#a||(this.#a=!0,this.#e.current=void 0,(this.#r??this.#n).return?.()),{value:void 0,done:!0}}[Symbol.iterator](){return this}};const da=(e,t)=>new I(e,t),eo=(e,t)=>new L(e,t),to=(e,t,n)=>(e&=4095,n&&(e=(e|384)&-19),t&&(e&256&&(e|=64),e&32&&(e|=8),e&4&&(e|=1)),e),R=[`|`,`<`,`>`,`?`,`:`],no=R.map(e=>String.fromCodePoint(61440+Number(e.codePointAt(0)))),ro=new Map(R.map((e,t)=>[e,no[t]])),io=new Map(no.map((e,t)=>[e,R[t]])),ao=e=>R.reduce((e,t)=>e.split(t).join(ro.get(t)),e),oo=e=>no.reduce((e,t)=>e.split(t).join(io.get(t)),e),z=e=>e===47||e===92,so=e=>e>=65&&e<=90||e>=97&&e<=122,B=e=>{let t=e.length,n=0;if(z(e.charCodeAt(0))){if(n=1,z(e.charCodeAt(1))){let r=2,i=r;for(;r<t&&!z(e.charCodeAt(r));)r++;if(r<t&&r!==i){for(i=r;r<t&&z(e.charCodeAt(r));)r++;if(r<t&&r!==i){for(i=r;r<t&&!z(e.charCodeAt(r));)r++;r===t?n=r:r!==i&&(n=r+1)}}}}else so(e.charCodeAt(0))&&e.charCodeAt(1)===58&&(n=z(e.charCodeAt(2))?3:2);return e.slice(0,n)},co=e=>z(e.charCodeAt(0))||B(e).length===3,lo=(e,t)=>{let n=co(t)?t:e+`/`+t,r=B(n);return r+y(`/`,n.slice(r.length)).slice(1)},uo=e=>{let t=B(e),n=v(e.slice(t.length));return n===`.`?t:t+n},es=e=>{let t=``;for(let n;n=B(e);)e.charAt(0)===`/`&&e.slice(0,4)!==`//?/`&&(n=`/`),e=e.slice(n.length),t+=n;return[t,e]},ts=e=>new ReadableStream({pull:async t=>{let n=await e.next();n.done?t.close():t.enqueue(n.value)},cancel:async()=>{await e.return?.()}},{highWaterMark:0}),ns=e=>{let t=e.length-1,n=-1;for(;t>-1&&e.charAt(t)===`/`;)n=t,t--;return n===-1?e:e.slice(0,n)},rs=new TextEncoder,is=(e,t)=>t?ns(t)+`/`+e.replace(/^\.(\/|$)/,``):e;var as=class{path;type;mode;uid;gid;uname;gname;size;mtime;atime;ctime;linkpath;dev;ino;nlink;body;absolute;header;constructor(e,t){if(e.type===`Unsupported`)throw Error(`writing entry that should be ignored`);if(typeof t==`string`&&(t=rs.encode(t)),this.path=e.path,this.type=e.type??`File`,this.mode=e.mode,this.uid=e.uid,this.gid=e.gid,this.uname=e.uname,this.gname=e.gname,e.size===void 0&&t!==void 0&&!s(t)&&!l(t))throw TypeError(`a stream body needs the size option`);this.size=e.size??(s(t)?t.length:l(t)?t.size:0),this.mtime=e.mtime,this.atime=e.atime,this.ctime=e.ctime,this.linkpath=e.linkpath,this.dev=e.dev,this.ino=e.ino,this.nlink=e.nlink,this.body=t}encode(e={},t=/* @__PURE__ */ new Uint8Array(512)){e=A(e);let n=is(this.path,e.prefix),r=this.type===`Link`&&this.linkpath!==void 0?is(this.linkpath,e.prefix):this.linkpath,{uid:i,gid:a,uname:o,gname:s,size:c,mtime:l,atime:u,ctime:d}=this;if(this.header=new S({path:n,linkpath:r,mode:this.mode,uid:i,gid:a,size:c,mtime:l,type:this.type,uname:o,gname:s,atime:u,ctime:d}),!this.header.encode(t)||e.noPax)return[t];let{dev:f,ino:p,nlink:m}=this;return[new ln({atime:u,ctime:d,gid:a,gname:s,mtime:l,path:n,linkpath:r,size:c,uid:i,uname:o,dev:f,ino:p,nlink:m}).encode(),t]}};const V=()=>{},H=e=>512*Math.ceil(e/512),U=e=>e.replaceAll(`\\`,`/`),os=e=>`${e.dev}:${e.ino}`,W={bigint:!0},ss=({dev:e,ino:t})=>typeof t==`number`&&!(Number.isSafeInteger(e)&&Number.isSafeInteger(t)),cs=(e,t)=>typeof e==typeof t?e===t:Number(e)===Number(t),ls=(e,t)=>cs(e.dev,t.dev)&&cs(e.ino,t.ino),us=e=>typeof e.size==`number`?e:{isFile:()=>e.isFile(),isDirectory:()=>e.isDirectory(),isSymbolicLink:()=>e.isSymbolicLink(),dev:Number(e.dev),ino:Number(e.ino),nlink:Number(e.nlink),mode:Number(e.mode),uid:Number(e.uid),gid:Number(e.gid),size:Number(e.size),mtime:e.mtime,atime:e.atime,ctime:e.ctime},ds=(e,t)=>typeof e.ino==`bigint`&&typeof t.ino==`bigint`&&(e.dev!==t.dev||e.ino!==t.ino),ec=(e,t)=>Object.assign(Error(e),{path:t,syscall:`read`,code:`EOF`}),tc=(e,t)=>ec(`encountered unexpected EOF: ${e} has fewer than the ${t} bytes of its stat`,e),nc=(e,t)=>ec(`did not encounter expected EOF: ${e} has more than the ${t} bytes of its stat`,e),rc=e=>e.absolute??e.path,ic=e=>Object.assign(/* @__PURE__ */ Error(`writing more data than expected`),{path:rc(e)}),ac=e=>Symbol.asyncIterator in e||Symbol.iterator in e,oc=e=>typeof e.encode==`function`;var G=class{path;absolute;up;linkpath;ready;constructor(e,t){this.path=e,this.absolute=t}},sc=class{opt;fs;cwd;win32;big;maxReadSize;header;codec;codecOptions;ended=!1;head;tail;wake;#e=/* @__PURE__ */ new Map;constructor(e,t){e=this.opt=A(e),this.fs=e.fs,this.win32=e.platform===`win32`,(e.bigint??this.win32)&&(this.big=W),this.maxReadSize=j(`maxReadSize`,e.maxReadSize,16777216);let{prefix:n,noPax:r}=e;this.header={prefix:n&&this.win32?U(n):n,noPax:r};let i=e.cwd&&(this.win32?U(e.cwd):e.cwd);if(i&&!(this.win32?co:ue)(i))throw TypeError(`cwd must be an absolute path`);this.cwd=i&&this.#t(i,``);let a=e,o=[`gzip`,`brotli`,`zstd`,`compress`].filter(e=>a[e]);if(o.length>1)throw TypeError(`${o.join(`, `)} are mutually exclusive`);let[s]=o;if(s){let n=e.compress,[r,i]=n?Array.isArray(n)?n:[n]:[[...e.codecs??[],D].find(e=>e.name===s),a[s]];if(!r?.[t])throw TypeError(`no codec named ${r?.name??s} has a ${t} function`);this.codec=r,this.codecOptions={...typeof i==`object`?i:void 0,...r.name===`gzip`&&e.portable?{portable:!0}:void 0}}}#t(e,t){return this.win32?lo(e,t):y(e,t)}resolve(e){if(!this.cwd||!this.fs)throw TypeError(`a path needs the cwd and fs options`);return this.#t(this.cwd,this.win32?U(e):e)}add(e){if(this.ended)throw Error(`write after end`);if(typeof e!=`string`)this.push(e);else{let t=this.win32?U(e):e;this.push(new G(t||`./`,this.resolve(t)))}return this}end(){return this.ended=!0,this.wake?.(),this}push(e){let t={item:e};this.tail?this.tail.next=t:this.head=t,this.tail=t,this.wake?.()}shift(){this.head=this.head?.next,this.head||(this.tail=void 0)}needsExact(e){return ss(e)&&(e.isDirectory()?!!this.opt.follow:e.isFile()&&e.nlink>1)}plan(e,t,n){let{filter:r}=this.opt;if(!r||r(e.path,us(t))){if(t.isDirectory()){for(let t=e.up;t;t=t.up)if(t.key===os(n)){N(this.opt,`TAR_ENTRY_ERROR`,`directory is its own ancestor`,{path:e.path,absolute:e.absolute});return}return`Directory`}if(t.isSymbolicLink())return`SymbolicLink`;if(!t.isFile())N(this.opt,`TAR_ENTRY_UNSUPPORTED`,`unsupported file type`,{path:e.path,absolute:e.absolute});else{if(t.nlink>1){let t=os(n),r=this.#e.get(t),i=this.cwd;if(r!==e.absolute&&r?.startsWith(i.endsWith(`/`)?i:i+`/`))return e.linkpath=b(i,r),`Link`;this.#e.set(t,e.absolute)}return`File`}}}children(e,t,n){let r=e.path===`./`?``:e.path.replace(/\/*$/,`/`),i=e.absolute.endsWith(`/`)?e.absolute:e.absolute+`/`,a=this.opt.follow?{key:os(n),up:e.up}:void 0;return[...t].sort().map(e=>{let t=new G(r+e,i+e);return t.up=a,t})}missing(e,t){if(t?.code!==`ENOENT`)throw t;N(this.opt,`TAR_ENTRY_ERROR`,t,{path:e.path,absolute:e.absolute})}changed(e,t){N(this.opt,`TAR_ENTRY_ERROR`,t===`Directory`?`directory changed between lstat and readdir`:`file changed between lstat and open`,{path:e.path,absolute:e.absolute})}pathEntry(e,t,n,r,i){let{processUid:a,processUname:o=``}=this.opt,s=Number(t.uid),c=new as({path:e.path,type:n,mode:Number(t.mode),uid:s,gid:Number(t.gid),uname:s===a?o:``,size:n===`File`?Number(t.size):0,mtime:t.mtime,atime:t.atime,ctime:t.ctime,linkpath:r&&this.win32?U(r):r,dev:Number(t.dev),ino:Number(t.ino),nlink:Number(t.nlink)},i);return c.absolute=e.absolute,this.#n(c,!0)}addedEntry(e){if(oc(e))return this.#n(e,!1);let{filter:t}=this.opt;if(!t||t(e.path,e)){if(e.type===`SparseFile`)N(this.opt,`TAR_ENTRY_UNSUPPORTED`,`unsupported entry type`,{entry:e});else return this.#n(new as(e,e.body),!1)}}#n(e,t){let{opt:n,win32:r}=this,i=e.type===`Directory`;r&&!t&&(e.path=U(e.path),e.linkpath&&=U(e.linkpath)),t&&r&&(e.path=oo(e.path));let[a,o]=n.preservePaths?[``,e.path]:es(e.path);return e.path=o,t&&e.path===``&&(e.path=`./`),a&&N(n,`TAR_ENTRY_INFO`,`stripping ${a} from absolute path`,{entry:e,path:a+e.path}),t&&i&&!e.path.endsWith(`/`)&&(e.path+=`/`),n.portable&&(e.uid=e.gid=e.dev=e.ino=e.nlink=void 0,e.uname=e.gname=void 0,e.atime=e.ctime=void 0),e.mode!==void 0&&(e.mode=to(e.mode,i,!!n.portable)),e.mtime=n.noMtime||n.portable&&i?void 0:n.mtime||e.mtime,e}};const cc=async(e,t,n,r,i,a)=>{for(;n<t.length&&r<i;){let{bytesRead:o}=await e.read(t,n,t.length-n,r);if(o<=0)throw tc(a,i);if(o>i-r)throw nc(a,i);n+=o,r+=o}return r},lc=(e,t,n,r,i,a,o)=>{for(;r<n.length&&i<a;){let s=e.readSync(t,n,r,n.length-r,i);if(s<=0)throw tc(o,a);if(s>a-i)throw nc(o,a);r+=s,i+=s}return i};async function*uc(e){if(s(e))yield e;else if(l(e)||u(e)){let t=(l(e)?e.stream():e).getReader();try{for(;;){let e=await t.read();if(e.done)break;yield e.value}}finally{await t.cancel().catch(V)}}else e&&(yield*e)}function*dc(e){if(s(e))yield e;else if(e&&Symbol.iterator in e)yield*e;else if(e)throw TypeError(`PackSync needs a body that is a string, a Uint8Array, or an iterable`)}const el=(e,t,n)=>{if(n.length>t)throw ic(e);return t-n.length},tl=(e,t)=>{if(t)throw ec(`encountered unexpected EOF`,rc(e));return new Uint8Array(H(e.size)-e.size)};async function*nl(e){if(!e.size)return;let t=e.size;for await(let n of uc(e.body))t=el(e,t,n),yield n;let n=tl(e,t);n.length&&(yield n)}function*rl(e){if(!e.size)return;let t=e.size;for(let n of dc(e.body))t=el(e,t,n),yield n;let n=tl(e,t);n.length&&(yield n)}var il=class extends sc{jobs;#e;#t=Promise.resolve();constructor(e={}){super(e,`compress`),this.jobs=j(`jobs`,this.opt.jobs,4)}async next(){let e=await(this.#e??=this.#n()).next();return e.done?{value:void 0,done:!0}:e}async return(){return this.end(),await this.#e?.return(),{value:void 0,done:!0}}[Symbol.asyncIterator](){return this}#n(){let{codec:e}=this;return e?.compress?this.#r(e.compress(this.codecOptions)):this.#i()}async*#r(e){let t=this.#i(),n,r=ts({next:()=>t.next().catch(e=>{throw n={er:e},r.cancel().catch(V),e})}).pipeThrough(e).getReader();try{for(;;){let e=await r.read();if(n)throw n.er;if(e.done)break;yield e.value}}finally{await r.cancel().catch(V),await t.return()}}async*#i(){try{for(;;){let e=this.head;if(!e){if(this.ended)break;await new Promise(e=>this.wake=e);continue}this.#a();let{item:t}=e;if(t instanceof G)yield*this.#c(t);else if(!ac(t))yield*this.#u(t);else for await(let e of t)yield*this.#u(e);this.shift()}yield/* @__PURE__ */ new Uint8Array(1024)}finally{for(let e=this.head;e;e=e.next){let{item:t}=e;if(!(t instanceof G)||!t.ready)break;await(await t.ready.catch(V))?.handle?.close().catch(V)}}}#a(){let e=this.fs,t=this.head;for(let n=0;t&&n<this.jobs;n++,t=t.next){let n=t.item;if(!(n instanceof G))break;if(n.ready)continue;let r=this.#o(e,n.absolute);r.catch(V);let i=this.#t.then(()=>r).then(([t,r])=>{let i=this.plan(n,t,r);return i&&{load:this.#s(e,n,t,r,i)}},e=>this.missing(n,e));this.#t=i.catch(V),n.ready=i.then(e=>e?.load),n.ready.catch(V)}}async#o(e,t){let{follow:n}=this.opt,{big:r}=this,i=await(n?e.stat(t,r):e.lstat(t,r));return[i,this.needsExact(i)?await(n?e.stat(t,W):e.lstat(t,W)):i]}async#s(e,t,n,r,i){let{absolute:a}=t,{follow:o,noDirRecurse:s}=this.opt,c={stat:n,id:r,type:i};if(i===`SymbolicLink`)c.linkpath=await e.readlink(a);else if(i===`Directory`&&!s){if(c.names=await e.readdir(a),!o){let t=await e.lstat(a,this.big);c.changed=!t.isDirectory()||!ls(n,t)}}else if(i===`File`&&n.size){let t=await e.open(a,`r`);try{let i=Number(n.size),s=H(i);!o&&(!ls(n,await t.stat(this.big))||ss(n)&&ds(await t.stat(W),r===n?await e.lstat(a,W):r))?c.changed=!0:s>this.maxReadSize?c.handle=t:(c.buf=new Uint8Array(512+s),await cc(t,c.buf,512,0,i,a))}catch(e){throw await t.close().catch(V),e}c.handle||await t.close()}return c}async*#c(e){let t=await e.ready;if(!t)return;let{stat:n,id:r,type:i,names:a,buf:o,handle:s}=t;if(t.changed)return this.changed(e,i);let c=Number(n.size),l=!1;try{let u=o?o.subarray(512,512+c):s&&this.#l(s,c,e.absolute),d=this.pathEntry(e,n,i,t.linkpath??e.linkpath,u);if(a)for(let t of this.children(e,a,r))this.push(t);await this.opt.onWriteEntry?.(d);let f=o&&d.body===u&&d.size===c;yield*d.encode(this.header,f?o:void 0),f||(yield*nl(d)),l=!0}finally{if(s){t.handle=void 0;let e=s.close();await(l?e:e.catch(V))}}}async*#l(e,t,n){let r=H(t);for(let i=0;i<t;){let a=new Uint8Array(Math.min(r-i,this.maxReadSize)),o=await cc(e,a,0,i,t,n);yield a.subarray(0,o-i),i=o}}async*#u(e){let t=this.addedEntry(e);t&&(await this.opt.onWriteEntry?.(t),yield*t.encode(this.header),yield*nl(t))}},al=class extends sc{#e;constructor(e={}){super(e,`compressSync`)}next(){let e=(this.#e??=this.#t()).next();return e.done?{value:void 0,done:!0}:e}return(){return this.ended=!0,this.#e?.return(),{value:void 0,done:!0}}[Symbol.iterator](){return this}*#t(){let{codec:e}=this;if(!e?.compressSync)return yield*this.#n();yield e.compressSync(k([...this.#n()]),this.codecOptions)}*#n(){for(let e;e=this.head;this.shift()){let{item:t}=e;if(t instanceof G){let e=[t];for(let t of e)yield*this.#r(t,e)}else if(!ac(t))yield*this.#a(t);else for(let e of t)yield*this.#a(e)}this.ended=!0,yield/* @__PURE__ */ new Uint8Array(1024)}*#r(e,t){let n=this.fs,{absolute:r}=e,{follow:i,noDirRecurse:a}=this.opt,{big:o}=this,s;try{s=i?n.statSync(r,o):n.lstatSync(r,o)}catch(t){return this.missing(e,t)}let c=this.needsExact(s)?i?n.statSync(r,W):n.lstatSync(r,W):s,l=this.plan(e,s,c);if(!l)return;let{linkpath:u}=e,d,f,p,m=!1;try{if(l===`SymbolicLink`)u=n.readlinkSync(r);else if(l===`Directory`&&!a){let a=n.readdirSync(r);if(!i){let t=n.lstatSync(r,o);if(!t.isDirectory()||!ls(s,t))return this.changed(e,l)}t.push(...this.children(e,a,c))}else if(l===`File`&&s.size){let t=Number(s.size),a=H(t);if(p=n.openSync(r,`r`),!i&&(!ls(s,n.fstatSync(p,o))||ss(s)&&ds(n.fstatSync(p,W),c===s?n.lstatSync(r,W):c)))return this.changed(e,l);a>this.maxReadSize?f=this.#i(n,p,t,r):(d=new Uint8Array(512+a),lc(n,p,d,512,0,t,r),f=d.subarray(512,512+t))}let h=this.pathEntry(e,s,l,u,f);this.opt.onWriteEntry?.(h);let g=d&&h.body===f&&h.size===Number(s.size);yield*h.encode(this.header,g?d:void 0),g||(yield*rl(h)),m=!0}finally{if(p!==void 0&&!m)try{n.closeSync(p)}catch{}}p!==void 0&&n.closeSync(p)}*#i(e,t,n,r){let i=H(n);for(let a=0;a<n;){let o=new Uint8Array(Math.min(i-a,this.maxReadSize)),s=lc(e,t,o,0,a,n,r);yield o.subarray(0,s-a),a=s}}*#a(e){let t=this.addedEntry(e);t&&(this.opt.onWriteEntry?.(t),yield*t.encode(this.header),yield*rl(t))}};const K=65536,ol=4*K,sl=()=>{},cl=(e,t)=>{if(!t?.length)throw TypeError(`no paths specified to add to archive`);if(e.file&&!e.fs)throw TypeError(`the file option needs the fs option`)},ll=e=>{if(e>0)return e;throw Object.assign(/* @__PURE__ */ Error(`write made no progress`),{code:`EIO`})},ul=async(e,t,n,r)=>{for(let i=0;i<n;)i+=ll((await e.write(t,i,n-i,r+i)).bytesWritten)},dl=async(e,t,n)=>{let r=new Uint8Array(ol),i=0,a=async()=>{await ul(e,r,i,n),n+=i,i=0};for await(let o of t)(i+o.length>ol||o.length>=K)&&await a(),o.length>=K?(await ul(e,o,o.length,n),n+=o.length):(r.set(o,i),i+=o.length);await a()},eu=(e,t,n,r)=>{let i=new Uint8Array(ol),a=0,o=(n,i)=>{for(let a=0;a<i;)a+=ll(e.writeSync(t,n,a,i-a,r+a));r+=i};for(let e of n)(a+e.length>ol||e.length>=K)&&(o(i,a),a=0),e.length>=K?o(e,e.length):(i.set(e,a),a+=e.length);o(i,a)},tu=async(e,t,n,r)=>{let i=await t.open(n,`w`,r),a=!1;try{await dl(i,e,0),a=!0}finally{let e=i.close();await(a?e:e.catch(sl))}},nu=(e,t)=>{let{fs:n,strict:r,onwarn:i,codecs:a,platform:o}=e,s=new il(e);for(let c of t)if(typeof c!=`string`||c.charAt(0)!==`@`)s.add(c);else{let t=s.resolve(c.slice(1));s.add(new I(ea(n,t,e.maxReadSize),{strict:r,onwarn:i,codecs:a,platform:o,file:t}))}return s.end()},ru=(e,t)=>{let{strict:n,onwarn:r,codecs:i,platform:a}=e,o=new al(e);for(let s of t)if(typeof s!=`string`||s.charAt(0)!==`@`)o.add(s);else{let t=o.resolve(s.slice(1));o.add(new L(ta(e.fs,t,e.maxReadSize),{strict:n,onwarn:r,codecs:i,platform:a,file:t}))}return o};function iu(e,t){let n=O(e);if(!n.file)return cl(n,t),ts(nu(n,t));try{return cl(n,t),tu(nu(n,t),n.fs,n.file,n.mode||438)}catch(e){return Promise.reject(e)}}function au(e,t){let n=O(e);cl(n,t);let{file:r}=n,i=n.fs,a=ru(n,t);if(!r)return a;let o=i.openSync(r,`w`,n.mode||438);try{eu(i,o,a,0)}catch(e){try{i.closeSync(o)}catch{}throw e}i.closeSync(o)}const ou=e=>e.length>2&&e.startsWith(`./`)&&e.charAt(2)!==`/`?e.slice(2):e,q=(e,t)=>{let n=e=>ou(ns(e)),r=new Set(e.map(n)),i=new Set(r),a=0;for(let e of r)a=Math.max(a,e.length);let o=e=>{let t=n(e),o=t.charAt(0)===`/`?`/`:`.`,s=!1;for(let e=t.length;e>0;e=t.lastIndexOf(`/`,e-1)){if(e>a)continue;let n=t.slice(0,e);if(n!==o&&r.has(n)&&(s=!0,i.delete(n),!i.size))break}return s};return[(e,n)=>{let r=!t||t(e,n);return o(e)&&r},e=>{for(let t of i)N(e,`TAR_ENTRY_ERROR`,`${t}: not found in archive`,{path:t})}]},su=()=>/* @__PURE__ */ TypeError(`list needs input, or file and fs`),cu=async(e,t)=>{let n=O(e),{input:r,file:i,fs:a,onEntry:o}=n,s=r??(i&&a?ea(a,i,n.maxReadSize):void 0);if(!s)throw su();let[c,l]=t?.length?q(t,n.filter):[];c&&(n.filter=c);let u=new I(s,n);try{for(;;){let e=u.poll();if(e===null)break;e===void 0?await u.fill():o&&await o(e)}}finally{await u.return()}l?.(n)},lu=(e,t)=>{let n=O(e),{input:r,file:i,fs:a,onEntry:o}=n,s=r??(i&&a?ta(a,i,n.maxReadSize):void 0);if(!s)throw su();let[c,l]=t?.length?q(t,n.filter):[];c&&(n.filter=c);let u=new L(s,n);for(let e of u)o?.(e);l?.(n)},uu=()=>{},du=(e,t)=>{if(!e.file)throw TypeError(`file is required`);if(!e.fs)throw TypeError(`the file option needs the fs option`);let n=[...e.codecs??[],D];if(t?.length)return[n,...q(t,e.filter)];if(e.filter)return[n,e.filter];throw TypeError(`no paths specified to delete`)},ed=e=>e+`.`+Array.from(crypto.getRandomValues(/* @__PURE__ */ new Uint8Array(16)),e=>e.toString(16).padStart(2,`0`)).join(``)+`.tmp`,td=async(e,t)=>{let n=O(e),[r,i,a]=du(n,t),{fs:o,file:s,filter:c,maxReadSize:l,...u}=n,d=new Uint8Array(ra(r)),f=0,p=await o.open(s,`r`);try{for(let e=1;e>0&&f<d.length;f+=e)e=(await p.read(d,f,d.length-f,f)).bytesRead}finally{await p.close()}let m=(await o.stat(s)).mode&511,h=ed(s);await(await o.open(h,`wx`,(m||438)|128)).close();try{await iu({...u,fs:o,file:h,mode:m,compress:P(r,d.subarray(0,f),s),preservePaths:!0,filter:(e,t)=>!i(e,t)},[new I(ea(o,s,l),{...u,file:s})]),await o.chmod?.(h,m),a?.(n),await o.rename(h,s)}catch(e){throw await o.unlink(h).catch(uu),e}},nd=(e,t)=>{let n=O(e),[r,i,a]=du(n,t),{fs:o,file:s,filter:c,maxReadSize:l,...u}=n,d=new Uint8Array(ra(r)),f=0,p=o.openSync(s,`r`);try{for(let e=1;e>0&&f<d.length;f+=e)e=o.readSync(p,d,f,d.length-f,f)}finally{o.closeSync(p)}let m=o.statSync(s).mode&511,h=ed(s);o.closeSync(o.openSync(h,`wx`,(m||438)|128));try{au({...u,fs:o,file:h,mode:m,compress:P(r,d.subarray(0,f),s),preservePaths:!0,filter:(e,t)=>!i(e,t)},[new L(ta(o,s,l),{...u,file:s})]),o.chmodSync?.(h,m),a?.(n),o.renameSync(h,s)}catch(e){try{o.unlinkSync(h)}catch{}throw e}};var rd=class extends Error{path;code;syscall=`chdir`;constructor(e,t){super(`${t}: Cannot cd into '${e}'`),this.path=e,this.code=t}get name(){return`CwdError`}},id=class extends Error{path;symlink;syscall=`symlink`;code=`TAR_SYMLINK_ERROR`;constructor(e,t){super(`TAR_SYMLINK_ERROR: Cannot extract through symbolic link`),this.symlink=e,this.path=t}get name(){return`SymlinkError`}};const ad=e=>{let t=e.mode|448,{uid:n,gid:r}=e;return{mode:t,needChmod:(t&e.umask)!==0,owner:typeof n==`number`&&typeof r==`number`&&(n!==e.processUid||r!==e.processGid)?{uid:n,gid:r}:void 0}},od=(e,t)=>e.endsWith(`/`)?e+t:e+`/`+t,sd=(e,t)=>{let n=e.replaceAll(`\\`,`/`),r=[t];for(let e=t.length;!n.endsWith(t.slice(0,e));){if((e=t.lastIndexOf(`/`,e-1))<=0)return[t];r.push(t.slice(0,e))}return r},cd=async(e,t,n)=>{let{mode:r,needChmod:i,owner:a}=ad(n),{cwd:o}=n,s=[];if(t===o){let n=`ENOTDIR`;if(!await e.stat(t).then(e=>e.isDirectory(),e=>(n=e?.code||n,!1)))throw new rd(t,n)}else if(n.preserve){let n=await e.mkdir(t,{mode:r,recursive:!0});n&&(s=sd(n,t))}else{let i=b(o,t).split(`/`),a=o;for(let t=0;t<i.length;t++)if(a=od(a,i[t]),!(await e.lstat(a).catch(()=>void 0))?.isDirectory()){try{await e.mkdir(a,{mode:r})}catch(o){let s=await e.lstat(a).catch(e=>{if(!n.unlink)throw e});if(s?.isDirectory())continue;if(s&&!n.unlink)throw s.isSymbolicLink()?new id(a,a+`/`+i.slice(t+1).join(`/`)):o;try{s&&await e.unlink(a).catch(e=>{if(e?.code!==`ENOENT`)throw e}),await e.mkdir(a,{mode:r})}catch(t){if((await e.lstat(a).catch(()=>void 0))?.isDirectory())continue;throw t}}s.push(a)}}if(a)for(let t of s)await e.lchown(t,a.uid,a.gid);i&&await e.chmod(t,r)},ld=(e,t,n)=>{let{mode:r,needChmod:i,owner:a}=ad(n),{cwd:o}=n,s=[];if(t===o){let n=`ENOTDIR`,r=!1;try{r=e.statSync(t).isDirectory()}catch(e){n=e?.code||n}if(!r)throw new rd(t,n)}else if(n.preserve){let n=e.mkdirSync(t,{mode:r,recursive:!0});n&&(s=sd(n,t))}else{let i=b(o,t).split(`/`),a=o;for(let t=0;t<i.length;t++){a=od(a,i[t]);let o;try{o=e.lstatSync(a)}catch{}if(!o?.isDirectory()){try{e.mkdirSync(a,{mode:r})}catch(o){let s=e.lstatSync(a);if(s.isDirectory())continue;if(!n.unlink)throw s.isSymbolicLink()?new id(a,a+`/`+i.slice(t+1).join(`/`)):o;e.unlinkSync(a),e.mkdirSync(a,{mode:r})}s.push(a)}}}if(a)for(let t of s)e.lchownSync(t,a.uid,a.gid);i&&e.chmodSync(t,r)},ud=Object.create(null),dd=1e4,J=/* @__PURE__ */ new Set,ef=e=>{if(e.length>256)return e.normalize(`NFD`).toLocaleLowerCase(`en`).toLocaleUpperCase(`en`);J.has(e)?J.delete(e):ud[e]=e.normalize(`NFD`).toLocaleLowerCase(`en`).toLocaleUpperCase(`en`),J.add(e);let t=ud[e],n=J.size-dd;if(n>dd/10){for(let e of J)if(J.delete(e),delete ud[e],--n<=0)break}return t};var tf=class{#e={queue:[],name:``};#t=/* @__PURE__ */ new Map;#n=/* @__PURE__ */ new Set;#r;constructor(e=!1){this.#r=e}reserve(e,t){return new Promise((n,r)=>{let i=()=>{t().then(()=>{this.#o(i),n()},e=>{this.#o(i),r(e)})};this.#i(e,i)})}#i(e,t){let n=this.#e,r=/* @__PURE__ */ new Set,i=/* @__PURE__ */ new Set;for(let t of this.#r?[`win32 parallelization disabled`]:e){let e=this.#r?t:ns(ce(ef(t))),a=n;for(let t of e===`.`?[]:e.split(`/`)){i.add(a);let e=a.kids??=/* @__PURE__ */ new Map,n=e.get(t);n||e.set(t,n={queue:[],name:t,up:a}),a=n}r.add(a)}for(let e of r)i.delete(e);this.#t.set(t,{dirs:i,paths:r});for(let e of r)e.queue.push(t);for(let{queue:e}of i){let n=e[e.length-1];n instanceof Set?n.add(t):e.push(/* @__PURE__ */ new Set([t]))}this.#a(t)}#a(e){let{paths:t,dirs:n}=this.#t.get(e);for(let n of t)if(n.queue[0]!==e)return;for(let{queue:t}of n){let n=t[0];if(!(n instanceof Set)||!n.has(e))return}this.#n.add(e),e()}#o(e){let{paths:t,dirs:n}=this.#t.get(e),r=/* @__PURE__ */ new Set;for(let{queue:e}of t){e.shift();let t=e[0];if(typeof t==`function`)r.add(t);else if(t)for(let e of t)r.add(e)}for(let{queue:t}of n){let n=t[0];n.size>1?n.delete(e):(t.shift(),t.length&&r.add(t[0]))}for(let e of t)for(;e.up&&!e.queue.length&&!e.kids?.size;)e.up.kids?.delete(e.name),e=e.up;this.#n.delete(e),this.#t.delete(e);for(let e of r)this.#a(e)}};const nf=(e,t)=>{if(!e)return()=>`w`;let{O_CREAT:n,O_TRUNC:r,O_WRONLY:i,O_NOFOLLOW:a,UV_FS_O_FILEMAP:o}=e,s=r|n|i;if(!t){let e=typeof a==`number`?a|s:`w`;return()=>e}if(!o)return()=>`w`;let c=o|s;return e=>e<524288?c:`w`},rf=(e,t)=>{let n=nf(e,t),r=e?.O_EXCL;return e=>{let i=n(e);return!t&&r&&typeof i==`number`?i|r:void 0}},af=32768,Y=/* @__PURE__ */ new Set([`File`,`OldFile`,`ContiguousFile`]),X=/* @__PURE__ */ new Set([`Directory`,`GNUDumpDir`]),of=/* @__PURE__ */ new Set([`Link`,`SymbolicLink`]),sf=(e,t,n)=>e===void 0?t!==void 0&&t===t>>>0?t:n:e,cf=e=>{if(e?.code!==`EEXIST`)throw e};var lf=class{opt;cwd;win32;strip;maxDepth;preservePaths;unlink;keep;newer;noMtime;chmod;uid;gid;preserveOwner;forceChown;processUid;processGid;processUmask;umask;dmode;fmode;writeFlag;newFileFlag;resolve;dirname;fatal;constructor(e){let t=this.opt=A(e),n=this.win32=t.platform===`win32`;if(this.resolve=n?lo:y,this.dirname=n?uo:v,typeof t.cwd!=`string`)throw TypeError(`cwd is required`);let r=n?t.cwd.replaceAll(`\\`,`/`):t.cwd;if(!(n?co:ue)(r))throw TypeError(`cwd must be an absolute path`);if(this.cwd=this.resolve(r,``),typeof t.uid==`number`||typeof t.gid==`number`){if(typeof t.uid!=`number`||typeof t.gid!=`number`)throw TypeError(`cannot set owner without number uid and gid`);if(t.uid!==t.uid>>>0||t.gid!==t.gid>>>0)throw TypeError(`uid and gid must be unsigned 32-bit integers`);if(t.preserveOwner)throw TypeError(`cannot preserve owner in archive and also set owner explicitly`);this.uid=t.uid,this.gid=t.gid}this.processUid=t.processUid,this.processGid=t.processGid,this.preserveOwner=t.preserveOwner===void 0&&typeof t.uid!=`number`?t.processUid===0:!!t.preserveOwner,this.forceChown=t.forceChown===!0,this.maxDepth=typeof t.maxDepth==`number`?t.maxDepth:1024,this.strip=Number(t.strip)||0,this.preservePaths=!!t.preservePaths,this.unlink=!!t.unlink,this.keep=!!t.keep,this.newer=!!t.newer,this.noMtime=!!t.noMtime,this.chmod=!!t.chmod,this.processUmask=this.chmod?typeof t.processUmask==`number`?t.processUmask:18:0,this.umask=typeof t.umask==`number`?t.umask:this.processUmask,this.dmode=t.dmode||511&~this.umask,this.fmode=t.fmode||438&~this.umask,this.writeFlag=nf(t.fs.constants,n),this.newFileFlag=rf(t.fs.constants,n)}warn(e,t,n={}){(e===`TAR_BAD_ARCHIVE`||e===`TAR_ABORT`)&&(n.recoverable=!1),n.cwd=this.cwd,N(this.opt,e,t,n)}readerOptions(){return A(this.opt,{strict:!1,onwarn:(e,t,n)=>this.warn(e,t,n)})}entryError(e,t){if(this.fatal?.error===e||e?.name===`CwdError`)throw e;this.warn(`TAR_ENTRY_ERROR`,e,{entry:t})}fail(e){return this.fatal??={error:e},e}#e(e,t){let n=e[t];if(!n||this.preservePaths)return!0;let[r,i]=es(n),a=i.replaceAll(`\\`,`/`).split(`/`);if(a.includes(`..`)){if(t===`path`||e.type===`Link`)return this.warn(`TAR_ENTRY_ERROR`,`${t} contains '..'`,{entry:e,[t]:n}),!1;let r=e=>{let t=e.findIndex(e=>e!==`..`&&e!==`.`&&e!==``);return t!==-1&&e.includes(`..`,t)};if(r(a)||r(i.split(`/`)))return this.warn(`TAR_ENTRY_ERROR`,`${t} contains '..' after a path portion`,{entry:e,[t]:n}),!1;let o=v(_(e.path)),s=_(ce(o,a.join(`/`)));if(s.startsWith(`../`)||s===`..`)return this.warn(`TAR_ENTRY_ERROR`,`${t} escapes extraction directory`,{entry:e,[t]:n}),!1}return r&&(e[t]=i,this.warn(`TAR_ENTRY_INFO`,`stripping ${r} from absolute ${t}`,{entry:e,[t]:n})),!0}check(e){let t=e.path,n=t.split(`/`);if(this.strip){if(n.length<this.strip)return!1;if(e.type===`Link`){let t=String(e.linkpath).split(`/`);if(t.length<this.strip)return!1;e.linkpath=t.slice(this.strip).join(`/`)}if(n.splice(0,this.strip),n.every(e=>e===``))return!1;e.path=n.join(`/`)}let{maxDepth:r}=this;if(isFinite(r)&&n.length>r)return this.warn(`TAR_ENTRY_ERROR`,`path excessively deep`,{entry:e,path:t,depth:n.length,maxDepth:r}),!1;let{linkpath:i}=e;if(i&&isFinite(r)&&i.split(`/`).length>r)return this.warn(`TAR_ENTRY_ERROR`,`linkpath excessively deep`,{entry:e,path:t,linkpath:i,maxDepth:r}),!1;for(let n of[`path`,`linkpath`]){let{length:r}=e[n]??``;if(r>af)return this.warn(`TAR_ENTRY_ERROR`,`${n} excessively long`,{entry:e,path:t,length:r,maxLength:af}),!1}if(!this.#e(e,`path`)||!this.#e(e,`linkpath`))return!1;let{cwd:a}=this,o=this.resolve(a,e.path);if(!this.preservePaths&&o!==a&&!o.startsWith(a.endsWith(`/`)?a:a+`/`))return this.warn(`TAR_ENTRY_ERROR`,`path escaped extraction target`,{entry:e,path:e.path,resolvedPath:o,cwd:a}),!1;if(o===a&&!X.has(e.type))return!1;if(this.win32){let t=B(o);o=t+ao(o.slice(t.length));let n=B(e.path);e.path=n+ao(e.path.slice(n.length))}if(e.absolute=o,typeof e.mode==`number`&&(e.mode&=511),X.has(e.type))e.mode&&(e.mode|=448);else if(!Y.has(e.type)&&!of.has(e.type))return e.unsupported=!0,this.warn(`TAR_ENTRY_UNSUPPORTED`,`unsupported entry type: ${e.type}`,{entry:e}),!1;return!0}reservedPaths(e){let{path:t,linkpath:n}=e,{cwd:r}=this,i=this.resolve(r,t);return n?[i,this.resolve(e.type===`SymbolicLink`?this.dirname(i):r,n)]:[i]}mkdirOptions(e){return{uid:this.uid,gid:this.gid,processUid:this.processUid,processGid:this.processGid,umask:this.processUmask,preserve:this.preservePaths,unlink:this.unlink,cwd:this.cwd,mode:e}}owner(e){let t=this.forceChown||this.preserveOwner&&(typeof e.uid==`number`&&e.uid!==this.processUid||typeof e.gid==`number`&&e.gid!==this.processGid)||typeof this.uid==`number`&&this.uid!==this.processUid||typeof this.gid==`number`&&this.gid!==this.processGid,n=sf(this.uid,e.uid,this.processUid),r=sf(this.gid,e.gid,this.processGid);return t&&typeof n==`number`&&typeof r==`number`?{uid:n,gid:r}:void 0}times(e){return e.mtime&&!this.noMtime?{atime:e.atime||/* @__PURE__ */ new Date,mtime:e.mtime}:void 0}skip(e,t){return this.keep||this.newer&&t.mtime>(e.mtime??t.mtime)}isReusable(e,t){return e.type===`File`&&!this.unlink&&t.isFile()&&t.nlink<=1&&!this.win32}linkParts(e,t){let n=String(e.linkpath);return e.type===`Link`?n.split(`/`):b(this.cwd,this.resolve(this.dirname(t),n)).split(`/`)}parentParts(e){let{cwd:t}=this,n=e===t?t:this.dirname(e);return n===t?[]:b(t,n).split(`/`)}symlinkError(e,t){return new id(e,this.resolve(this.cwd,t.join(`/`)))}};const uf=e=>e+`.DELETE.`+Array.from(crypto.getRandomValues(/* @__PURE__ */ new Uint8Array(16)),e=>e.toString(16).padStart(2,`0`)).join(``);var df=class extends lf{#e;#t;#n;#r=0;#i;#a=!1;#o;constructor(e){super(e),this.#e=this.opt.fs,this.#t=new tf(this.win32),this.#n=j(`jobs`,this.opt.jobs,16)}async extract(e){let t=new I(e,this.readerOptions()),{onEntry:n}=this.opt,r=!!this.opt.transform;try{for(;!this.fatal;){let e=t.poll();if(e===null)break;if(e===void 0){await t.fill();continue}if(n&&await n(e),e.bodyUsed||!this.check(e))continue;let i=[],a=!r;if(a&&Y.has(e.type))for(;;){let n=t.readBody(e);if(n===null)break;if(n===void 0){a=!1;break}i.push(n)}let o=this.#c(e,i,a?void 0:t);for(a||await o;this.#r>=this.#n;)await this.#s()}}catch(e){this.fail(e)}for(await t.return().catch(e=>this.fail(e));this.#r>0;)await this.#s();if(this.fatal){let{error:e}=this.fatal;throw e&&typeof e==`object`&&`tarCode`in e&&Object.assign(e,{cwd:this.cwd}),e}}#s(){return new Promise(e=>{this.#i=e})}#c(e,t,n){return this.#r++,this.#t.reserve(this.reservedPaths(e),async()=>{try{this.fatal||await this.#d(e,t,n)}catch(t){try{this.entryError(t,e)}catch(e){this.fail(e)}}this.#r--,this.#i?.()})}#l(e,t){return cd(this.#e,e,this.mkdirOptions(t))}#u(){return this.#o??=this.#l(this.cwd,this.dmode).then(()=>{this.#a=!0},e=>{throw this.#o=void 0,e})}async#d(e,t,n){let r=this.#e,i=e.absolute,{cwd:a}=this;if(this.#a||await this.#u(),i!==a){let e=this.dirname(i);e!==a&&await this.#l(e,this.dmode)}if(Y.has(e.type)){let a=this.newFileFlag(e.size),o=a===void 0?void 0:await r.open(i,a,e.mode??this.fmode).catch(cf);if(o)return this.#h(e,i,t,n,o)}let o=await r.lstat(i).catch(()=>void 0);if(!(o&&this.skip(e,o))){if(o&&!this.isReusable(e,o)&&(o.isDirectory()&&X.has(e.type)?this.chmod&&e.mode&&(o.mode&4095)!==e.mode&&await r.chmod(i,e.mode):i!==a&&await(o.isDirectory()?r.rmdir(i):this.#f(i))),Y.has(e.type))return this.#h(e,i,t,n);if(X.has(e.type))await this.#m(e,i);else{await this.#p(this.linkParts(e,i));let t=String(e.linkpath);await(e.type===`Link`?r.link(this.resolve(a,t),i):r.symlink(t,i))}await this.#p(this.parentParts(i))}}async#f(e){let t=this.#e;if(!this.win32)return t.unlink(e);let n=uf(e);await t.rename(e,n),await t.unlink(n)}async#p(e){if(this.preservePaths)return;let t=this.cwd;for(let n of e){t=this.resolve(t,n);let r=await this.#e.lstat(t).catch(()=>void 0);if(!r)return;if(r.isSymbolicLink())throw this.symlinkError(t,e)}}async#m(e,t){let n=this.#e;await this.#l(t,e.mode??this.dmode);let r=this.times(e);r&&await n.lutimes(t,r.atime,r.mtime).catch(()=>{});let i=this.owner(e);i&&await n.lchown(t,i.uid,i.gid).catch(()=>{})}async#h(e,t,n,r,i){let a=this.#e,o=i??await a.open(t,this.writeFlag(e.size),e.mode??this.fmode);try{if(await this.#p(this.parentParts(t)),r)await this.#g(e,n,r,o);else for(let e of n)await rp(o,e);let i=this.times(e);if(i){let{atime:e,mtime:n}=i;await o.utimes(e,n).catch(async r=>{await a.utimes(t,e,n).catch(()=>{throw r})})}let s=this.owner(e);if(s){let{uid:e,gid:n}=s;await o.chown(e,n).catch(async r=>{await a.chown(t,e,n).catch(()=>{throw r})})}}catch(e){throw await o.close().catch(()=>{}),e}await o.close()}async#g(e,t,n,r){let i=0,a=async()=>{if(i<t.length)return t[i++];try{for(;;){let t=n.readBody(e);if(t!==void 0)return t;await n.fill()}}catch(e){throw this.fail(e)}},o=this.opt.transform?.(e);if(!o){let e,t,n,i=[],o=0;for(;;){let s=await a().catch(e=>(n={error:e},null));if(!(s&&(i.push(s),(o+=s.length)<262144&&i.length<64))){if(await e,t||(e=np(r,i).then(()=>{},e=>{t={error:e}}),!s))break;i=[],o=0}}if(await e,n)throw n.error;if(t)throw t.error;return}let s=o.writable.getWriter(),c=o.readable.getReader(),l,u=async e=>{l??={error:e},await c.cancel(e).catch(()=>{}),await s.abort(e).catch(()=>{})},d=(async()=>{try{for(let e;e=await a();)await s.write(e);await s.close()}catch(e){await u(e)}})();try{for(;;){let{done:e,value:t}=await c.read();if(e)break;await rp(r,t)}}catch(e){await u(e)}if(await d,l)throw l.error}};const ep=(e,t)=>{if(typeof e!=`number`||e>=t.length)return t.length;if(e>0)return e;throw tp()},tp=()=>Object.assign(/* @__PURE__ */ Error(`write made no progress`),{code:`EIO`}),np=async(e,t)=>{let n=0;if(t.length>1&&e.writev){let r=(await e.writev(t))?.bytesWritten;if(!(n=typeof r==`number`&&r>=0?r:1/0))throw tp()}for(let r of t)n>=r.length?n-=r.length:(await rp(e,n?r.subarray(n):r),n=0)},rp=async(e,t)=>{for(;;){let n=await e.write(t),r=ep(n?.bytesWritten,t);if(r===t.length)return;t=t.subarray(r)}};var ip=class extends lf{#e;#t=!1;constructor(e){super(e),this.#e=this.opt.fs}extract(e){let t=new L(e,this.readerOptions()),{onEntry:n}=this.opt;try{for(let e of t)if(n?.(e),!e.bodyUsed&&this.check(e))try{this.#r(e,t)}catch(t){this.entryError(t,e)}}catch(e){throw e&&typeof e==`object`&&`tarCode`in e&&Object.assign(e,{cwd:this.cwd}),e}}#n(e,t){ld(this.#e,e,this.mkdirOptions(t))}#r(e,t){let n=this.#e,r=e.absolute,{cwd:i}=this,a;if(this.#t||=(this.#n(i,this.dmode),!0),r!==i){let e=this.dirname(r);e!==i&&this.#n(e,this.dmode)}if(Y.has(e.type)){let i=this.newFileFlag(e.size),a;if(i!==void 0)try{a=n.openSync(r,i,e.mode??this.fmode)}catch(e){cf(e)}if(a!==void 0)return this.#s(e,r,t,a)}try{a=n.lstatSync(r)}catch{}if(!(a&&this.skip(e,a))){if(a&&!this.isReusable(e,a)&&(a.isDirectory()&&X.has(e.type)?this.chmod&&e.mode&&(a.mode&4095)!==e.mode&&n.chmodSync(r,e.mode):r!==i&&(a.isDirectory()?n.rmdirSync(r):this.#i(r))),Y.has(e.type))return this.#s(e,r,t);if(X.has(e.type))this.#o(e,r);else{this.#a(this.linkParts(e,r));let t=String(e.linkpath);e.type===`Link`?n.linkSync(this.resolve(i,t),r):n.symlinkSync(t,r)}this.#a(this.parentParts(r))}}#i(e){let t=this.#e;if(!this.win32)return t.unlinkSync(e);let n=uf(e);t.renameSync(e,n),t.unlinkSync(n)}#a(e){if(this.preservePaths)return;let t=this.cwd;for(let n of e){t=this.resolve(t,n);let r;try{r=this.#e.lstatSync(t)}catch{return}if(r.isSymbolicLink())throw this.symlinkError(t,e)}}#o(e,t){let n=this.#e;this.#n(t,e.mode??this.dmode);let r=this.times(e);if(r)try{n.lutimesSync(t,r.atime,r.mtime)}catch{}let i=this.owner(e);if(i)try{n.lchownSync(t,i.uid,i.gid)}catch{}}#s(e,t,n,r){let i=this.#e,a=r??i.openSync(t,this.writeFlag(e.size),e.mode??this.fmode);try{this.#a(this.parentParts(t));let r=this.opt.transform?.(e);for(;;){let t;try{t=n.readBody(e)}catch(e){throw this.fail(e)}if(!t)break;let o=r?r(t):t;for(;;){let e=ep(i.writeSync(a,o),o);if(e===o.length)break;o=o.subarray(e)}}let o=this.times(e);if(o){let{atime:e,mtime:n}=o;try{i.futimesSync(a,e,n)}catch(r){try{i.utimesSync(t,e,n)}catch{throw r}}}let s=this.owner(e);if(s){let{uid:e,gid:n}=s;try{i.fchownSync(a,e,n)}catch(r){try{i.chownSync(t,e,n)}catch{throw r}}}}catch(e){try{i.closeSync(a)}catch{}throw e}i.closeSync(a)}};const ap=()=>/* @__PURE__ */ TypeError(`extract needs input or file`),op=async(e,t)=>{let n=O(e),r=n.input??(n.file?ea(n.fs,n.file,n.maxReadSize):void 0);if(!r)throw ap();let[i,a]=t?.length?q(t,n.filter):[];i&&(n.filter=i),await new df(n).extract(r),a?.(n)},sp=(e,t)=>{let n=O(e),r=n.input??(n.file?ta(n.fs,n.file,n.maxReadSize):void 0);if(!r)throw ap();let[i,a]=t?.length?q(t,n.filter):[];i&&(n.filter=i),new ip(n).extract(r),a?.(n)},cp=65536,lp={},up=()=>{},dp=()=>/* @__PURE__ */ Error(`cannot append to compressed archives`),em=(e,t)=>{let{file:n}=e;if(!n)throw TypeError(`file is required`);if(e.gzip||e.brotli||e.zstd||n.endsWith(`.br`)||n.endsWith(`.tbr`))throw TypeError(dp().message);if(!t?.length)throw TypeError(`no paths specified to add/replace`)};var tm=class{buf=new Uint8Array(cp);pos=0;#e;#t;#n;#r;constructor(e,t=[],n){this.#e=e,this.#n=[...t,D],this.#r=n,this.#t=new oi({filter:()=>!1,onwarn:()=>{throw lp}})}get position(){return this.#t.position}get want(){return Math.min(cp,this.#e-this.pos)}push(e){let t=this.buf.subarray(0,e);if(this.pos===0&&this.#n.some(e=>e.detect(t)))throw dp();let n=this.#t;this.pos+=e;let r=0;n.push(t);try{for(let e;e=n.next();){if(e.type!==`entry`)return!1;let{entry:t}=e;if((r=n.offset+512*Math.ceil(t.size/512))>this.#e)return!1;t.mtime&&this.#r?.set(t.path,t.mtime)}this.pos<r&&(n.skipBody(),this.pos=r)}catch(e){if(e!==lp)throw e;return!1}return e>0&&this.pos<this.#e}};const nm=async(e,t)=>{let n=O(e);em(n,t);let{fs:r,file:i}=n,a=nu(n,t);if(a.codec)throw TypeError(dp().message);let o=await r.open(i,`r+`).catch(e=>{if(e?.code!==`ENOENT`)throw e;return r.open(i,`w+`,n.mode||438)}),s=!1;try{let{size:e}=await o.stat(),t=new tm(e,n.codecs,n.mtimeCache);for(;t.push((await o.read(t.buf,0,t.want,t.pos)).bytesRead););await dl(o,a,t.position),s=!0}finally{let e=o.close();await(s?e:e.catch(up))}},rm=(e,t)=>{let n=O(e);em(n,t);let{fs:r,file:i}=n,a=ru(n,t),o;if(a.codec)throw TypeError(dp().message);try{o=r.openSync(i,`r+`)}catch(e){if(e?.code!==`ENOENT`)throw e;o=r.openSync(i,`w+`,n.mode||438)}try{let{size:e}=r.fstatSync(o),t=new tm(e,n.codecs,n.mtimeCache);for(;t.push(r.readSync(o,t.buf,0,t.want,t.pos)););eu(r,o,a,t.position)}catch(e){try{r.closeSync(o)}catch{}throw e}r.closeSync(o)},im=(e,t)=>{let n=t.getTime(),r=e.getTime();return(n%1e3==0?Math.floor(r/1e3)*1e3:r)>n},am=(e,t)=>{let n=ou(t);return e.get(t)??e.get(n)??(n.charAt(0)===`/`?void 0:e.get(`./`+n))},om=e=>{let{filter:t}=e,n=e.mtimeCache??/* @__PURE__ */ new Map;return{...e,mtimeCache:n,filter:(e,r)=>{if(t&&!t(e,r))return!1;if(`isDirectory`in r&&r.isDirectory())return!0;let i=am(n,e);return!i||!r.mtime||im(r.mtime,i)}}},sm=(e,t)=>nm(om(e),t),cm=(e,t)=>rm(om(e),t),lm=65536,um=(e,t=!1,n)=>{let r,i,a=!1,o=!1,s,c,l=t?new Uint8Array(lm):void 0,u=0,d=t=>new Promise(n=>{s=n,e.write(t,()=>n())}),f=async e=>{u&&await d(e.subarray(0,u)),u=0},p=()=>{o=!0,s?.(),c?.()},m=()=>{p(),e.destroy()};return e.pause(),e.on(`data`,t=>{o||(n?.(t),n=void 0,a=!1,e.pause(),r.enqueue(t))}),e.on(`end`,()=>{o||r.close()}),e.on(`error`,e=>{r.error(e),i.error(e),p()}),e.on(`close`,p),{readable:new ReadableStream({start:e=>{r=e},pull:()=>{a=!0,c?.(),e.resume()},cancel:e=>{i.error(e),m()}},{highWaterMark:0}),writable:new WritableStream({start:e=>{i=e;let{signal:t}=e;t.addEventListener(`abort`,()=>{r.error(t.reason),m()})},write:async e=>{l?(u+e.length>lm&&await f(l),e.length>lm?await d(e):(l.set(e,u),u+=e.length)):await d(e),!a&&!o&&await new Promise(e=>c=e)},close:async()=>{l&&await f(l),await new Promise(t=>{s=t,e.end()})}})}},dm=e=>e>=node_buffer__WEBPACK_IMPORTED_MODULE_3__.constants.MAX_LENGTH?{}:{maxOutputLength:Math.max(1,Math.floor(e))},eh=(e,t,n,r,i)=>({...e,decompress:()=>um(n({chunkSize:262144})),compress:e=>um(t(e),!0),decompressSync:(e,{maxOutputLength:t})=>{try{return i(e,dm(t))}catch(e){throw e?.code===`ERR_BUFFER_TOO_LARGE`?Error(`max decompression ratio exceeded: the output is larger than ${t} bytes`):e}},compressSync:r}),th=e=>{e[9]=255},nh=(e=/*#__PURE__*/ (node_zlib__WEBPACK_IMPORTED_MODULE_4___namespace_cache || (node_zlib__WEBPACK_IMPORTED_MODULE_4___namespace_cache = __webpack_require__.t(node_zlib__WEBPACK_IMPORTED_MODULE_4__, 2))))=>{let{createBrotliCompress:t,createBrotliDecompress:n,brotliCompressSync:r,brotliDecompressSync:a,createZstdCompress:o,createZstdDecompress:s,zstdCompressSync:c,zstdDecompressSync:l}=e,u=[{...eh({name:`gzip`,headLength:2,detect:e=>e[0]===31&&e[1]===139},e.createGzip,e.createGunzip,e.gzipSync,e.gunzipSync),compress:({portable:t,...n}={})=>um(e.createGzip(n),!0,t?th:void 0),compressSync:(t,{portable:n,...r}={})=>{let i=e.gzipSync(t,r);return n&&th(i),i}}];return t&&n&&r&&a&&u.push(eh({name:`brotli`,headLength:0,detect:()=>!1,extensions:[`.tar.br`,`.tbr`]},t,n,r,a)),o&&s&&c&&l&&u.push(eh({name:`zstd`,headLength:4,detect:e=>e[0]===40&&e[1]===181&&e[2]===47&&e[3]===253},o,s,c,l)),u},Z=/*#__PURE__*/ (node_fs_promises__WEBPACK_IMPORTED_MODULE_1___namespace_cache || (node_fs_promises__WEBPACK_IMPORTED_MODULE_1___namespace_cache = __webpack_require__.t(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__, 2))),Q=(/* unused pure expression or super */ null && (e)),rh=process.platform===`win32`?`win32`:`posix`,ih=nh(),$=(e,t,r)=>{let i=O(e);return i.fs??=t,i.platform??=rh,i.codecs=[...i.codecs??[],...ih],r&&(i.cwd=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(i.cwd??``),i.processUid??=process.getuid?.(),i.processGid??=process.getgid?.(),i.processUname??=process.env.USER,i.chmod&&(i.processUmask??=process.umask())),i},ah=(e,t={})=>da(e,$(t,Z,!1)),oh=(e,t={})=>eo(e,$(t,Q,!1)),sh=(e,t)=>cu($(e,Z,!1),t),ch=(e,t)=>lu($(e,Q,!1),t),lh=(e,t)=>op($(e,Z,!0),t),uh=(e,t)=>sp($(e,Q,!0),t);function dh(e,t){return iu($(e,Z,!0),t)}function eg(e,t){return au($(e,Q,!0),t)}const tg=(e,t)=>nm($(e,Z,!0),t),ng=(e,t)=>rm($(e,Q,!0),t),rg=(e,t)=>sm($(e,Z,!0),t),ig=(e,t)=>cm($(e,Q,!0),t),ag=(e,t)=>td($(e,Z,!1),t),og=(e,t)=>nd($(e,Q,!1),t);
//# sourceMappingURL=index.min.js.map

/***/ })

};
