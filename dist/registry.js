"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_libraries = require("./libraries.js");
const require_action = require("./action.js");
const require_octokit = require("./octokit.js");
let node_crypto = require("node:crypto");
let node_events = require("node:events");
let node_os = require("node:os");
let node_stream = require("node:stream");
let node_stream_promises = require("node:stream/promises");
let node_zlib = require("node:zlib");
let node_fs_promises = require("node:fs/promises");
let node_buffer = require("node:buffer");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_zlib = require_rolldown_runtime.__toESM(node_zlib, 1);
node_fs_promises = require_rolldown_runtime.__toESM(node_fs_promises, 1);
// node_modules/semver/internal/lrucache.js
var require_lrucache = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var LRUCache = class {
		constructor() {
			this.max = 1e3;
			this.map = new Map();
		}
		get(key) {
			const value = this.map.get(key);
			if (value === void 0) return;
			else {
				this.map.delete(key);
				this.map.set(key, value);
				return value;
			}
		}
		delete(key) {
			return this.map.delete(key);
		}
		set(key, value) {
			if (!this.delete(key) && value !== void 0) {
				if (this.map.size >= this.max) {
					const firstKey = this.map.keys().next().value;
					this.delete(firstKey);
				}
				this.map.set(key, value);
			}
			return this;
		}
	};
	module.exports = LRUCache;
}));
// node_modules/semver/functions/eq.js
var require_eq = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const compare = require_libraries.require_compare();
	const eq = (a, b, loose) => compare(a, b, loose) === 0;
	module.exports = eq;
}));
// node_modules/semver/functions/neq.js
var require_neq = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const compare = require_libraries.require_compare();
	const neq = (a, b, loose) => compare(a, b, loose) !== 0;
	module.exports = neq;
}));
// node_modules/semver/functions/gt.js
var require_gt = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const compare = require_libraries.require_compare();
	const gt = (a, b, loose) => compare(a, b, loose) > 0;
	module.exports = gt;
}));
// node_modules/semver/functions/lt.js
var require_lt = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const compare = require_libraries.require_compare();
	const lt = (a, b, loose) => compare(a, b, loose) < 0;
	module.exports = lt;
}));
// node_modules/semver/functions/lte.js
var require_lte = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const compare = require_libraries.require_compare();
	const lte = (a, b, loose) => compare(a, b, loose) <= 0;
	module.exports = lte;
}));
// node_modules/semver/functions/cmp.js
var require_cmp = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const eq = require_eq();
	const neq = require_neq();
	const gt = require_gt();
	const gte = require_libraries.require_gte();
	const lt = require_lt();
	const lte = require_lte();
	const cmp = (a, op, b, loose) => {
		switch (op) {
			case "===":
				if (typeof a === "object") a = a.version;
				if (typeof b === "object") b = b.version;
				return a === b;
			case "!==":
				if (typeof a === "object") a = a.version;
				if (typeof b === "object") b = b.version;
				return a !== b;
			case "":
			case "=":
			case "==": return eq(a, b, loose);
			case "!=": return neq(a, b, loose);
			case ">": return gt(a, b, loose);
			case ">=": return gte(a, b, loose);
			case "<": return lt(a, b, loose);
			case "<=": return lte(a, b, loose);
			default: throw new TypeError(`Invalid operator: ${op}`);
		}
	};
	module.exports = cmp;
}));
// node_modules/semver/classes/comparator.js
var require_comparator = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const ANY = Symbol("SemVer ANY");
	module.exports = class Comparator {
		static get ANY() {
			return ANY;
		}
		constructor(comp, options) {
			options = parseOptions(options);
			if (comp instanceof Comparator) {
				if (comp.loose === !!options.loose) return comp;
				else comp = comp.value;
			}
			comp = comp.trim().split(/\s+/).join(" ");
			debug("comparator", comp, options);
			this.options = options;
			this.loose = !!options.loose;
			this.parse(comp);
			if (this.semver === ANY) this.value = "";
			else this.value = this.operator + this.semver.version;
			debug("comp", this);
		}
		parse(comp) {
			const r = this.options.loose ? re[t.COMPARATORLOOSE] : re[t.COMPARATOR];
			const m = comp.match(r);
			if (!m) throw new TypeError(`Invalid comparator: ${comp}`);
			this.operator = m[1] !== void 0 ? m[1] : "";
			if (this.operator === "=") this.operator = "";
			if (!m[2]) this.semver = ANY;
			else this.semver = new SemVer(m[2], this.options.loose);
		}
		toString() {
			return this.value;
		}
		test(version) {
			debug("Comparator.test", version, this.options.loose);
			if (this.semver === ANY || version === ANY) return true;
			if (typeof version === "string") try {
				version = new SemVer(version, this.options);
			} catch (er) {
				return false;
			}
			return cmp(version, this.operator, this.semver, this.options);
		}
		intersects(comp, options) {
			if (!(comp instanceof Comparator)) throw new TypeError("a Comparator is required");
			if (this.operator === "") {
				if (this.value === "") return true;
				return new Range(comp.value, options).test(this.value);
			} else if (comp.operator === "") {
				if (comp.value === "") return true;
				return new Range(this.value, options).test(comp.semver);
			}
			options = parseOptions(options);
			if (options.includePrerelease && (this.value === "<0.0.0-0" || comp.value === "<0.0.0-0")) return false;
			if (!options.includePrerelease && (this.value.startsWith("<0.0.0") || comp.value.startsWith("<0.0.0"))) return false;
			if (this.operator.startsWith(">") && comp.operator.startsWith(">")) return true;
			if (this.operator.startsWith("<") && comp.operator.startsWith("<")) return true;
			if (this.semver.version === comp.semver.version && this.operator.includes("=") && comp.operator.includes("=")) return true;
			if (cmp(this.semver, "<", comp.semver, options) && this.operator.startsWith(">") && comp.operator.startsWith("<")) return true;
			if (cmp(this.semver, ">", comp.semver, options) && this.operator.startsWith("<") && comp.operator.startsWith(">")) return true;
			return false;
		}
	};
	const parseOptions = require_libraries.require_parse_options();
	const { safeRe: re, t } = require_libraries.require_re();
	const cmp = require_cmp();
	const debug = require_libraries.require_debug();
	const SemVer = require_libraries.require_semver();
	const Range = require_range();
}));
// node_modules/semver/internal/trim-comparator-whitespace.js
var require_trim_comparator_whitespace = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const { MAX_LENGTH, MAX_SAFE_BUILD_LENGTH, WHITESPACE_CHARACTERS } = require_libraries.require_constants();
	const whitespace = new Uint8Array(65536);
	for (const char of WHITESPACE_CHARACTERS) whitespace[char.charCodeAt(0)] = 1;
	const isWhitespace = (char) => char !== void 0 && whitespace[char.charCodeAt(0)] === 1;
	const isVersionPrefix = (char) => char === "v" || char === "=" || isWhitespace(char);
	const isDigit = (char) => char !== void 0 && char >= "0" && char <= "9";
	const isLetter = (char) => char !== void 0 && (char >= "a" && char <= "z" || char >= "A" && char <= "Z");
	const isIdentifierCharacter = (char) => isDigit(char) || isLetter(char) || char === "-";
	const isVersionStart = (char) => isDigit(char) || char === "x" || char === "X" || char === "*";
	const findDigitsEndIndex = (range, start, limit, digitRuns) => {
		if (!isDigit(range[start])) return start;
		if (start >= digitRuns.start && start < digitRuns.end) return Math.min(start + limit, digitRuns.end);
		if (start >= digitRuns.previousStart && start < digitRuns.previousEnd) return Math.min(start + limit, digitRuns.previousEnd);
		let end = start + 1;
		while (isDigit(range[end])) end++;
		digitRuns.previousStart = digitRuns.start;
		digitRuns.previousEnd = digitRuns.end;
		digitRuns.start = start;
		digitRuns.end = end;
		return Math.min(start + limit, end);
	};
	const findVersionNumberEndIndex = (range, start, loose, digitRuns) => {
		if (!loose && range[start] === "0") return start + 1;
		return findDigitsEndIndex(range, start, loose ? MAX_LENGTH : MAX_LENGTH + 1, digitRuns);
	};
	const findPrereleaseIdentifierEndIndex = (range, start, loose, digitRuns) => {
		const digitsEnd = findDigitsEndIndex(range, start, MAX_LENGTH, digitRuns);
		if (isLetter(range[digitsEnd]) || range[digitsEnd] === "-") {
			let end = digitsEnd + 1;
			const limit = end + MAX_SAFE_BUILD_LENGTH;
			while (end < limit && isIdentifierCharacter(range[end])) end++;
			return end;
		}
		return findVersionNumberEndIndex(range, start, loose, digitRuns);
	};
	const findPrereleaseEndIndex = (range, start, loose, digitRuns) => {
		const hyphen = range[start] === "-";
		if (!loose && !hyphen) return start;
		const identifierStart = start + (hyphen ? 1 : 0);
		let end = findPrereleaseIdentifierEndIndex(range, identifierStart, loose, digitRuns);
		if (end === identifierStart) {
			if (!loose || !hyphen) return start;
			end = findPrereleaseIdentifierEndIndex(range, start, loose, digitRuns);
		}
		while (range[end] === ".") {
			const next = findPrereleaseIdentifierEndIndex(range, end + 1, loose, digitRuns);
			if (next === end + 1) break;
			end = next;
		}
		return end;
	};
	const findBuildIdentifierEndIndex = (range, start) => {
		let end = start;
		while (end - start < MAX_SAFE_BUILD_LENGTH && isIdentifierCharacter(range[end])) end++;
		return end;
	};
	const findBuildEndIndex = (range, start) => {
		if (range[start] !== "+") return start;
		let end = findBuildIdentifierEndIndex(range, start + 1);
		if (end === start + 1) return start;
		while (range[end] === ".") {
			const next = findBuildIdentifierEndIndex(range, end + 1);
			if (next === end + 1) break;
			end = next;
		}
		return end;
	};
	const findLooseFullVersionEndIndex = (range, start, digitRuns) => {
		let end = start;
		for (let component = 0; component < 3; component++) {
			const next = findVersionNumberEndIndex(range, end, true, digitRuns);
			if (next === end) return start;
			end = next;
			if (component < 2) {
				if (range[end] !== ".") return start;
				end++;
			}
		}
		const prereleaseEnd = findPrereleaseEndIndex(range, end, true, digitRuns);
		return findBuildEndIndex(range, prereleaseEnd);
	};
	const findPartialVersionComponentEndIndex = (range, start, digitRuns) => {
		if (isDigit(range[start])) return findVersionNumberEndIndex(range, start, false, digitRuns);
		return isVersionStart(range[start]) ? start + 1 : start;
	};
	const findPartialVersionEndIndex = (range, start, digitRuns) => {
		let end = findPartialVersionComponentEndIndex(range, start, digitRuns);
		for (let component = 0; component < 2; component++) {
			if (range[end] !== ".") return end;
			const next = findPartialVersionComponentEndIndex(range, end + 1, digitRuns);
			if (next === end + 1) return end;
			end = next;
		}
		const prereleaseEnd = findPrereleaseEndIndex(range, end, false, digitRuns);
		return findBuildEndIndex(range, prereleaseEnd);
	};
	const findVersionEndIndex = (range, start, digitRuns) => {
		const fullVersionEnd = findLooseFullVersionEndIndex(range, start, digitRuns);
		return fullVersionEnd !== start ? fullVersionEnd : findPartialVersionEndIndex(range, start, digitRuns);
	};
	const findRemovableWhitespaceIndex = (range, matchStart) => {
		let position = matchStart;
		if (isWhitespace(range[position])) position++;
		if (range[position] === "<" || range[position] === ">") position++;
		if (range[position] === "=") position++;
		return isWhitespace(range[position]) ? position : -1;
	};
	const trimComparatorWhitespace = (range) => {
		let result = "";
		let copyFrom = 0;
		let cursor = 0;
		const digitRuns = {
			start: -1,
			end: -1,
			previousStart: -1,
			previousEnd: -1
		};
		while (cursor < range.length) {
			const matchStart = cursor;
			if (range[cursor] === "<" || range[cursor] === ">") cursor++;
			else if (!isVersionPrefix(range[cursor]) && !isVersionStart(range[cursor])) {
				cursor++;
				continue;
			}
			while (cursor < range.length && isVersionPrefix(range[cursor])) cursor++;
			if (!isVersionStart(range[cursor])) continue;
			const whitespacePosition = findRemovableWhitespaceIndex(range, matchStart);
			if (whitespacePosition !== -1) {
				result += range.slice(copyFrom, whitespacePosition);
				copyFrom = whitespacePosition + 1;
			}
			cursor = findVersionEndIndex(range, cursor, digitRuns);
		}
		return result + range.slice(copyFrom);
	};
	module.exports = trimComparatorWhitespace;
}));
// node_modules/semver/classes/range.js
var require_range = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const SPACE_CHARACTERS = /\s+/g;
	module.exports = class Range {
		constructor(range, options) {
			options = parseOptions(options);
			if (range instanceof Range) {
				if (range.loose === !!options.loose && range.includePrerelease === !!options.includePrerelease) return range;
				else return new Range(range.raw, options);
			}
			if (range instanceof Comparator) {
				this.raw = range.value;
				this.set = [[range]];
				this.formatted = void 0;
				return this;
			}
			this.options = options;
			this.loose = !!options.loose;
			this.includePrerelease = !!options.includePrerelease;
			this.raw = range.trim().replace(SPACE_CHARACTERS, " ");
			this.set = this.raw.split("||").map((r) => this.parseRange(r.trim())).filter((c) => c.length);
			if (!this.set.length) throw new TypeError(`Invalid SemVer Range: ${this.raw}`);
			if (this.set.length > 1) {
				const first = this.set[0];
				this.set = this.set.filter((c) => !isNullSet(c[0]));
				if (this.set.length === 0) this.set = [first];
				else if (this.set.length > 1) {
					for (const c of this.set) if (c.length === 1 && isAny(c[0])) {
						this.set = [c];
						break;
					}
				}
			}
			this.formatted = void 0;
		}
		get range() {
			if (this.formatted === void 0) {
				this.formatted = "";
				for (let i = 0; i < this.set.length; i++) {
					if (i > 0) this.formatted += "||";
					const comps = this.set[i];
					for (let k = 0; k < comps.length; k++) {
						if (k > 0) this.formatted += " ";
						this.formatted += comps[k].toString().trim();
					}
				}
			}
			return this.formatted;
		}
		format() {
			return this.range;
		}
		toString() {
			return this.range;
		}
		parseRange(range) {
			range = range.replace(BUILDSTRIPRE, "");
			const memoKey = ((this.options.includePrerelease && FLAG_INCLUDE_PRERELEASE) | (this.options.loose && FLAG_LOOSE)) + ":" + range;
			const cached = cache.get(memoKey);
			if (cached) return cached;
			const loose = this.options.loose;
			const hr = loose ? re[t.HYPHENRANGELOOSE] : re[t.HYPHENRANGE];
			range = range.replace(hr, hyphenReplace(this.options.includePrerelease));
			debug("hyphen replace", range);
			range = trimComparatorWhitespace(range);
			debug("comparator trim", range);
			range = range.replace(re[t.TILDETRIM], tildeTrimReplace);
			debug("tilde trim", range);
			range = range.replace(re[t.CARETTRIM], caretTrimReplace);
			debug("caret trim", range);
			let rangeList = range.split(" ").map((comp) => parseComparator(comp, this.options)).join(" ").split(/\s+/).map((comp) => replaceGTE0(comp, this.options));
			if (loose) rangeList = rangeList.filter((comp) => {
				debug("loose invalid filter", comp, this.options);
				return !!comp.match(re[t.COMPARATORLOOSE]);
			});
			debug("range list", rangeList);
			const rangeMap = new Map();
			const comparators = rangeList.map((comp) => new Comparator(comp, this.options));
			for (const comp of comparators) {
				if (isNullSet(comp)) return [comp];
				rangeMap.set(comp.value, comp);
			}
			if (rangeMap.size > 1 && rangeMap.has("")) rangeMap.delete("");
			const result = [...rangeMap.values()];
			cache.set(memoKey, result);
			return result;
		}
		intersects(range, options) {
			if (!(range instanceof Range)) throw new TypeError("a Range is required");
			return this.set.some((thisComparators) => {
				return isSatisfiable(thisComparators, options) && range.set.some((rangeComparators) => {
					return isSatisfiable(rangeComparators, options) && thisComparators.every((thisComparator) => {
						return rangeComparators.every((rangeComparator) => {
							return thisComparator.intersects(rangeComparator, options);
						});
					});
				});
			});
		}
		test(version) {
			if (!version) return false;
			if (typeof version === "string") try {
				version = new SemVer(version, this.options);
			} catch (er) {
				return false;
			}
			for (let i = 0; i < this.set.length; i++) if (testSet(this.set[i], version, this.options)) return true;
			return false;
		}
	};
	const cache = new (require_lrucache())();
	const parseOptions = require_libraries.require_parse_options();
	const Comparator = require_comparator();
	const debug = require_libraries.require_debug();
	const SemVer = require_libraries.require_semver();
	const trimComparatorWhitespace = require_trim_comparator_whitespace();
	const { safeRe: re, src, t, tildeTrimReplace, caretTrimReplace } = require_libraries.require_re();
	const { FLAG_INCLUDE_PRERELEASE, FLAG_LOOSE } = require_libraries.require_constants();
	const BUILDSTRIPRE = new RegExp(src[t.BUILD], "g");
	const isNullSet = (c) => c.value === "<0.0.0-0";
	const isAny = (c) => c.value === "";
	const isSatisfiable = (comparators, options) => {
		let result = true;
		const remainingComparators = comparators.slice();
		let testComparator = remainingComparators.pop();
		while (result && remainingComparators.length) {
			result = remainingComparators.every((otherComparator) => {
				return testComparator.intersects(otherComparator, options);
			});
			testComparator = remainingComparators.pop();
		}
		return result;
	};
	const parseComparator = (comp, options) => {
		comp = comp.replace(re[t.BUILD], "");
		debug("comp", comp, options);
		comp = replaceCarets(comp, options);
		debug("caret", comp);
		comp = replaceTildes(comp, options);
		debug("tildes", comp);
		comp = replaceXRanges(comp, options);
		debug("xrange", comp);
		comp = replaceStars(comp, options);
		debug("stars", comp);
		return comp;
	};
	const isX = (id) => !id || id.toLowerCase() === "x" || id === "*";
	const invalidXRangeOrder = (M, m, p) => isX(M) && !isX(m) || isX(m) && p && !isX(p);
	const replaceTildes = (comp, options) => {
		return comp.trim().split(/\s+/).map((c) => replaceTilde(c, options)).join(" ");
	};
	const replaceTilde = (comp, options) => {
		const r = options.loose ? re[t.TILDELOOSE] : re[t.TILDE];
		const z = options.includePrerelease ? "-0" : "";
		return comp.replace(r, (_, M, m, p, pr) => {
			debug("tilde", comp, _, M, m, p, pr);
			let ret;
			if (isX(M)) ret = "";
			else if (isX(m)) ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
			else if (isX(p)) ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
			else if (pr) {
				debug("replaceTilde pr", pr);
				ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
			} else ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
			debug("tilde return", ret);
			return ret;
		});
	};
	const replaceCarets = (comp, options) => {
		return comp.trim().split(/\s+/).map((c) => replaceCaret(c, options)).join(" ");
	};
	const replaceCaret = (comp, options) => {
		debug("caret", comp, options);
		const r = options.loose ? re[t.CARETLOOSE] : re[t.CARET];
		const z = options.includePrerelease ? "-0" : "";
		return comp.replace(r, (_, M, m, p, pr) => {
			debug("caret", comp, _, M, m, p, pr);
			let ret;
			if (isX(M)) ret = "";
			else if (isX(m)) ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
			else if (isX(p)) {
				if (M === "0") ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
				else ret = `>=${M}.${m}.0${z} <${+M + 1}.0.0-0`;
			} else if (pr) {
				debug("replaceCaret pr", pr);
				if (M === "0") {
					if (m === "0") ret = `>=${M}.${m}.${p}-${pr} <${M}.${m}.${+p + 1}-0`;
					else ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
				} else ret = `>=${M}.${m}.${p}-${pr} <${+M + 1}.0.0-0`;
			} else {
				debug("no pr");
				if (M === "0") {
					if (m === "0") ret = `>=${M}.${m}.${p} <${M}.${m}.${+p + 1}-0`;
					else ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
				} else ret = `>=${M}.${m}.${p} <${+M + 1}.0.0-0`;
			}
			debug("caret return", ret);
			return ret;
		});
	};
	const replaceXRanges = (comp, options) => {
		debug("replaceXRanges", comp, options);
		return comp.split(/\s+/).map((c) => replaceXRange(c, options)).join(" ");
	};
	const replaceXRange = (comp, options) => {
		comp = comp.trim();
		const r = options.loose ? re[t.XRANGELOOSE] : re[t.XRANGE];
		return comp.replace(r, (ret, gtlt, M, m, p, pr) => {
			debug("xRange", comp, ret, gtlt, M, m, p, pr);
			if (invalidXRangeOrder(M, m, p)) return comp;
			const xM = isX(M);
			const xm = xM || isX(m);
			const xp = xm || isX(p);
			const anyX = xp;
			if (gtlt === "=" && anyX) gtlt = "";
			pr = options.includePrerelease ? "-0" : "";
			if (xM) {
				if (gtlt === ">" || gtlt === "<") ret = "<0.0.0-0";
				else ret = "*";
			} else if (gtlt && anyX) {
				if (xm) m = 0;
				p = 0;
				if (gtlt === ">") {
					gtlt = ">=";
					if (xm) {
						M = +M + 1;
						m = 0;
						p = 0;
					} else {
						m = +m + 1;
						p = 0;
					}
				} else if (gtlt === "<=") {
					gtlt = "<";
					if (xm) M = +M + 1;
					else m = +m + 1;
				}
				if (gtlt === "<") pr = "-0";
				ret = `${gtlt + M}.${m}.${p}${pr}`;
			} else if (xm) ret = `>=${M}.0.0${pr} <${+M + 1}.0.0-0`;
			else if (xp) ret = `>=${M}.${m}.0${pr} <${M}.${+m + 1}.0-0`;
			debug("xRange return", ret);
			return ret;
		});
	};
	const replaceStars = (comp, options) => {
		debug("replaceStars", comp, options);
		return comp.trim().replace(re[t.STAR], "");
	};
	const replaceGTE0 = (comp, options) => {
		debug("replaceGTE0", comp, options);
		return comp.trim().replace(re[options.includePrerelease ? t.GTE0PRE : t.GTE0], "");
	};
	const hyphenReplace = (incPr) => ($0, from, fM, fm, fp, fpr, fb, to, tM, tm, tp, tpr) => {
		if (isX(fM)) from = "";
		else if (isX(fm)) from = `>=${fM}.0.0${incPr ? "-0" : ""}`;
		else if (isX(fp)) from = `>=${fM}.${fm}.0${incPr ? "-0" : ""}`;
		else if (fpr) from = `>=${from}`;
		else from = `>=${from}${incPr ? "-0" : ""}`;
		if (isX(tM)) to = "";
		else if (isX(tm)) to = `<${+tM + 1}.0.0-0`;
		else if (isX(tp)) to = `<${tM}.${+tm + 1}.0-0`;
		else if (tpr) to = `<=${tM}.${tm}.${tp}-${tpr}`;
		else if (incPr) to = `<${tM}.${tm}.${+tp + 1}-0`;
		else to = `<=${to}`;
		return `${from} ${to}`.trim();
	};
	const testSet = (set, version, options) => {
		for (let i = 0; i < set.length; i++) if (!set[i].test(version)) return false;
		if (version.prerelease.length && !options.includePrerelease) {
			for (let i = 0; i < set.length; i++) {
				debug(set[i].semver);
				if (set[i].semver === Comparator.ANY) continue;
				if (set[i].semver.prerelease.length > 0) {
					const allowed = set[i].semver;
					if (allowed.major === version.major && allowed.minor === version.minor && allowed.patch === version.patch) return true;
				}
			}
			return false;
		}
		return true;
	};
}));
// node_modules/semver/ranges/max-satisfying.js
var require_max_satisfying = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const SemVer = require_libraries.require_semver();
	const Range = require_range();
	const maxSatisfying = (versions, range, options) => {
		let max = null;
		let maxSV = null;
		let rangeObj = null;
		try {
			rangeObj = new Range(range, options);
		} catch (er) {
			return null;
		}
		versions.forEach((v) => {
			if (rangeObj.test(v)) {
				if (!max || maxSV.compare(v) === -1) {
					max = v;
					maxSV = new SemVer(max, options);
				}
			}
		});
		return max;
	};
	module.exports = maxSatisfying;
}));
// node_modules/semver/ranges/valid.js
var require_valid = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const Range = require_range();
	const validRange = (range, options) => {
		try {
			return new Range(range, options).range || "*";
		} catch (er) {
			return null;
		}
	};
	module.exports = validRange;
}));
// node_modules/tar/dist/esm/index.min.js
var import_max_satisfying = require_rolldown_runtime.__toESM(require_max_satisfying(), 1);
var import_valid = require_rolldown_runtime.__toESM(require_valid(), 1);
const s = (e) => ArrayBuffer.isView(e) && e[Symbol.toStringTag] === `Uint8Array`, c = (e) => Object.prototype.toString.call(e) === `[object ArrayBuffer]`, l = (e) => typeof e?.size == `number` && typeof e.stream == `function`, u = (e) => typeof e?.getReader == `function`, d = new TextDecoder(`utf-8`, { ignoreBOM: !0 }), f = new TextEncoder(), p = (e) => {
	let t = e.length;
	for (let n = 0; n < e.length; n++) {
		let r = e.charCodeAt(n);
		r < 128 || (r < 2048 ? t += 1 : r >= 55296 && r <= 56319 && (e.charCodeAt(n + 1) & 64512) == 56320 ? (t += 2, n++) : t += 2);
	}
	return t;
}, m = (e, t = 0, n = e.length) => {
	let r = ``;
	for (let i = t; i < n; i++) {
		let a = e[i];
		if (a >= 128) return d.decode(e.subarray(t, n));
		r += String.fromCharCode(a);
	}
	return r;
}, h = (e, t, n, r) => {
	let { written: i } = f.encodeInto(e, t.subarray(n, n + r));
	t.fill(0, n + i, n + r);
}, g = (e, t, n) => {
	for (let r = 0; r < e.length; r++) t[n + r] = e.charCodeAt(r);
}, ee = (e, t) => {
	if (Number.isSafeInteger(e)) e < 0 ? ne(e, t) : te(e, t);
	else throw Error(`cannot encode number outside of javascript safe integer range`);
	return t;
}, te = (e, t) => {
	t[0] = 128;
	for (var n = t.length; n > 1; n--) t[n - 1] = e & 255, e = Math.floor(e / 256);
}, ne = (e, t) => {
	t[0] = 255;
	var n = !1;
	e *= -1;
	for (var r = t.length; r > 1; r--) {
		var i = e & 255;
		e = Math.floor(e / 256), n ? t[r - 1] = oe(i) : i === 0 ? t[r - 1] = 0 : (n = !0, t[r - 1] = se(i));
	}
}, re = (e) => {
	let t = e[0], n = t === 128 ? ae(e.subarray(1, e.length)) : t === 255 ? ie(e) : null;
	if (n === null) throw Error(`invalid base256 encoding`);
	if (!Number.isSafeInteger(n)) throw Error(`parsed number outside of javascript safe integer range`);
	return n;
}, ie = (e) => {
	for (var t = e.length, n = 0, r = !1, i = t - 1; i > -1; i--) {
		var a = Number(e[i]), o;
		r ? o = oe(a) : a === 0 ? o = a : (r = !0, o = se(a)), o !== 0 && (n -= o * 256 ** (t - i - 1));
	}
	return n;
}, ae = (e) => {
	for (var t = e.length, n = 0, r = t - 1; r > -1; r--) {
		var i = Number(e[r]);
		i !== 0 && (n += i * 256 ** (t - r - 1));
	}
	return n;
}, oe = (e) => (255 ^ e) & 255, se = (e) => (255 ^ e) + 1 & 255, _ = (e) => {
	let t = e.charCodeAt(0) === 47, n = [];
	for (let r of e.split(`/`)) r !== `` && r !== `.` && (r === `..` ? n.length && n[n.length - 1] !== `..` ? n.pop() : t || n.push(r) : n.push(r));
	let r = n.length && e.charCodeAt(e.length - 1) === 47, i = n.join(`/`) + (r ? `/` : ``);
	return t ? `/` + i : i || (e.endsWith(`/`) ? `./` : `.`);
}, ce = (...e) => _(e.filter((e) => e).join(`/`)), v = (e) => {
	let t = e.length;
	for (; t > 1 && e.charCodeAt(t - 1) === 47;) t--;
	let n = e.lastIndexOf(`/`, t - 1);
	return n === -1 ? `.` : n === 0 ? `/` : n === 1 && e.charCodeAt(0) === 47 ? `//` : e.slice(0, n);
}, le = (e) => {
	let t = e.length;
	for (; t > 0 && e.charCodeAt(t - 1) === 47;) t--;
	return e.slice(e.lastIndexOf(`/`, t - 1) + 1, t);
}, ue = (e) => e.charCodeAt(0) === 47, y = (...e) => {
	let t = ``;
	for (let n = e.length - 1; n >= 0 && !ue(t); n--) {
		let r = e[n];
		r && (t = t ? r + `/` + t : r);
	}
	let n = _(t);
	return n.length > 1 && n.endsWith(`/`) ? n.slice(0, -1) : n;
}, b = (e, t) => {
	let n = y(e).split(`/`), r = y(t).split(`/`);
	n[n.length - 1] || n.pop(), r[r.length - 1] || r.pop();
	let i = 0;
	for (; i < n.length && i < r.length && n[i] === r[i];) i++;
	return [...Array.from({ length: n.length - i }, () => `..`), ...r.slice(i)].join(`/`);
};
const x = (e) => nt.has(e), nt = new Map([
	[`0`, `File`],
	[``, `OldFile`],
	[`1`, `Link`],
	[`2`, `SymbolicLink`],
	[`3`, `CharacterDevice`],
	[`4`, `BlockDevice`],
	[`5`, `Directory`],
	[`6`, `FIFO`],
	[`7`, `ContiguousFile`],
	[`g`, `GlobalExtendedHeader`],
	[`x`, `ExtendedHeader`],
	[`A`, `SolarisACL`],
	[`D`, `GNUDumpDir`],
	[`I`, `Inode`],
	[`K`, `NextFileHasLongLinkpath`],
	[`L`, `NextFileHasLongPath`],
	[`M`, `ContinuationFile`],
	[`N`, `OldGnuLongPath`],
	[`S`, `SparseFile`],
	[`V`, `TapeVolumeHeader`],
	[`X`, `OldExtendedHeader`]
]), rt = new Map(Array.from(nt).map((e) => [e[1], e[0]])), it = (e) => e === void 0 || e < 0 ? void 0 : e;
var S = class {
	cksumValid = !1;
	needPax = !1;
	nullBlock = !1;
	block;
	path;
	mode;
	uid;
	gid;
	size;
	cksum;
	#e = `Unsupported`;
	linkpath;
	uname;
	gname;
	devmaj = 0;
	devmin = 0;
	atime;
	ctime;
	mtime;
	charset;
	comment;
	sparse;
	constructor(e, t = 0, n, r) {
		s(e) ? this.decode(e, t || 0, n, r) : e && this.#t(e);
	}
	decode(e, t, n, r) {
		if (t ||= 0, !e || !(e.length >= t + 512)) throw Error(`need 512 bytes for header`);
		let i = C(e, t + 156, 1), a = /^[xgXLK]$/.test(i), o = a ? void 0 : n, s = a ? void 0 : r;
		if (this.path = o?.path ?? C(e, t, 100), this.mode = o?.mode ?? s?.mode ?? w(e, t + 100, 8), this.uid = o?.uid ?? s?.uid ?? w(e, t + 108, 8), this.gid = o?.gid ?? s?.gid ?? w(e, t + 116, 8), this.size = it(o?.size ?? lt(e, t + 124)), this.mtime = o?.mtime ?? s?.mtime ?? ot(e, t + 136, 12), this.cksum = ut(e, t + 148), s && this.#t(s, !0), o && this.#t(o), x(i) && (this.#e = i || `0`), this.#e === `5` && (this.size = 0), this.#e === `0` && this.path.slice(-1) === `/` && (this.#e = `5`), this.linkpath = C(e, t + 157, 100), m(e, t + 257, t + 263) === `ustar\0`) {
			if (this.uname = o?.uname ?? s?.uname ?? C(e, t + 265, 32), this.gname = o?.gname ?? s?.gname ?? C(e, t + 297, 32), this.devmaj = o?.devmaj ?? s?.devmaj ?? w(e, t + 329, 8) ?? 0, this.devmin = o?.devmin ?? s?.devmin ?? w(e, t + 337, 8) ?? 0, e[t + 475] !== 0) {
				let n = C(e, t + 345, 155);
				n && (this.path = n + `/` + this.path);
			} else {
				let i = C(e, t + 345, 130);
				i && (this.path = i + `/` + this.path), this.atime = n?.atime ?? r?.atime ?? ot(e, t + 476, 12), this.ctime = n?.ctime ?? r?.ctime ?? ot(e, t + 488, 12);
			}
		}
		let c = 256, l = 0;
		for (let n = t; n < t + 148; n++) c += e[n], l += e[n] >> 7;
		for (let n = t + 156; n < t + 512; n++) c += e[n], l += e[n] >> 7;
		this.cksumValid = c === this.cksum || c - 256 * l === this.cksum, this.cksum === void 0 && c === 256 && (this.nullBlock = !0);
	}
	#t(e, t = !1) {
		Object.assign(this, Object.fromEntries(Object.entries(e).filter(([e, n]) => !(n == null || e === `size` && (t || Number(n) < 0) || e === `path` && t || e === `linkpath` && t || e === `global`))));
	}
	encode(e, t = 0) {
		if (e ||= this.block = new Uint8Array(512), this.#e === `Unsupported` && (this.#e = `0`), !(e.length >= t + 512)) throw Error(`need 512 bytes for header`);
		let n = this.ctime || this.atime ? 130 : 155, r = at(this.path || ``, n), i = r[0], a = r[1];
		this.needPax = !!r[2], this.needPax = E(e, t, 100, i) || this.needPax, this.needPax = T(e, t + 100, 8, this.mode) || this.needPax, this.needPax = T(e, t + 108, 8, this.uid) || this.needPax, this.needPax = T(e, t + 116, 8, this.gid) || this.needPax, this.needPax = T(e, t + 124, 12, this.size) || this.needPax, this.needPax = sn(e, t + 136, 12, this.mtime) || this.needPax, e[t + 156] = Number(this.#e.codePointAt(0)), this.needPax = E(e, t + 157, 100, this.linkpath) || this.needPax, g(`ustar\x0000`, e, t + 257), this.needPax = E(e, t + 265, 32, this.uname) || this.needPax, this.needPax = E(e, t + 297, 32, this.gname) || this.needPax, this.needPax = T(e, t + 329, 8, this.devmaj) || this.needPax, this.needPax = T(e, t + 337, 8, this.devmin) || this.needPax, this.needPax = E(e, t + 345, n, a) || this.needPax, e[t + 475] === 0 ? (this.needPax = E(e, t + 345, 130, a) || this.needPax, this.needPax = sn(e, t + 476, 12, this.atime) || this.needPax, this.needPax = sn(e, t + 488, 12, this.ctime) || this.needPax) : this.needPax = E(e, t + 345, 155, a) || this.needPax;
		let o = 256;
		for (let n = t; n < t + 148; n++) o += e[n];
		for (let n = t + 156; n < t + 512; n++) o += e[n];
		return this.cksum = o, T(e, t + 148, 8, this.cksum), this.cksumValid = !0, this.needPax;
	}
	get type() {
		return this.#e === `Unsupported` ? this.#e : nt.get(this.#e);
	}
	get typeKey() {
		return this.#e;
	}
	set type(e) {
		let t = String(rt.get(e));
		if (x(t) || t === `Unsupported`) this.#e = t;
		else if (x(e)) this.#e = e;
		else throw TypeError(`invalid entry type: ` + e);
	}
};
const at = (e, t) => {
	if (p(e) < 100) return [
		e,
		``,
		!1
	];
	let n = e.charAt(0) === `/` ? `/` : `.`, r = v(e), i = le(e), a = !0;
	do {
		if (r.length <= t && p(r) <= t) {
			if (!a) {
				let t = r.length, n = e.length;
				for (; e.charCodeAt(t) === 47;) t++;
				for (; n > t && e.charCodeAt(n - 1) === 47;) n--;
				i = _(e.slice(t, n));
			}
			return p(i) <= 100 ? [
				i,
				r,
				!1
			] : [
				i.slice(0, 99),
				r,
				!0
			];
		}
		r = v(r), a = !1;
	} while (r !== n);
	return [
		e.slice(0, 99),
		``,
		!0
	];
}, C = (e, t, n) => {
	let r = t, i = Math.min(t + n, e.length);
	for (; r < i && e[r] !== 0;) r++;
	return m(e, t, r);
}, ot = (e, t, n) => st(w(e, t, n)), st = (e) => e === void 0 ? void 0 : new Date(e * 1e3), w = (e, t, n) => Number(e[t]) & 128 ? ct(e.subarray(t, t + n)) : tn(e, t, n), ct = (e) => {
	try {
		return re(e);
	} catch {}
}, lt = (e, t) => {
	if (Number(e[t]) & 128) return w(e, t, 12);
	let n = Math.min(t + 12, e.length), r = t;
	for (; r < n && e[r] === 32;) r++;
	let i = 0, a = 0;
	for (; r < n && (a = e[r] - 48) >= 0 && a < 8;) i = i * 8 + a, r++;
	for (; r < n && e[r] === 32;) r++;
	for (; r < n;) if (e[r++] !== 0) return;
	return i;
}, ut = (e, t) => {
	let n = Math.min(t + 8, e.length), r = t;
	for (; r < n && dt(e[r]);) r++;
	let i = r, a = 0, o = 0;
	for (; r < n && (o = e[r] - 48) >= 0 && o < 8;) a = a * 8 + o, r++;
	if (r !== i) return r === n || e[r] === 0 || dt(e[r]) ? a : void 0;
}, dt = (e) => e === 32 || e >= 9 && e <= 13, en = (e) => isNaN(e) ? void 0 : e, tn = (e, t, n) => {
	let r = Number(e[t]) - 48;
	if (!(r >= 0 && r < 8)) return en(parseInt(C(e, t, n).trim(), 8));
	let i = Math.min(t + n, e.length), a = 0, o = t;
	for (; o < i && (r = e[o] - 48) >= 0 && r < 8;) a = a * 8 + r, o++;
	return a;
}, nn = {
	12: 8589934591,
	8: 2097151
}, T = (e, t, n, r) => r === void 0 ? !1 : r > nn[n] || r < 0 ? (ee(r, e.subarray(t, t + n)), !0) : (rn(e, t, n, r), !1), rn = (e, t, n, r) => g(an(r, n), e, t), an = (e, t) => on(Math.floor(e).toString(8), t), on = (e, t) => (e.length === t - 1 ? e : `0`.repeat(t - e.length - 2) + e + ` `) + `\0`, sn = (e, t, n, r) => r !== void 0 && T(e, t, n, Math.floor(r.getTime() / 1e3)), E = (e, t, n, r) => r !== void 0 && (h(r, e, t, n), r.length !== p(r) || r.length > n), cn = /^\d+$/;
var ln = class e {
	atime;
	mtime;
	ctime;
	charset;
	comment;
	gid;
	uid;
	gname;
	uname;
	linkpath;
	dev;
	ino;
	nlink;
	path;
	size;
	mode;
	sparse;
	global;
	constructor(e, t = !1) {
		this.atime = e.atime, this.charset = e.charset, this.comment = e.comment, this.ctime = e.ctime, this.dev = e.dev, this.gid = e.gid, this.global = t, this.gname = e.gname, this.ino = e.ino, this.linkpath = e.linkpath, this.mtime = e.mtime, this.nlink = e.nlink, this.path = e.path, this.size = e.size, this.sparse = e.sparse, this.uid = e.uid, this.uname = e.uname;
	}
	encode() {
		let e = this.encodeBody();
		if (e === ``) return new Uint8Array();
		let t = p(e), n = 512 * Math.ceil(1 + t / 512), r = new Uint8Array(n);
		return new S({
			path: (`PaxHeader/` + le(this.path ?? ``)).slice(0, 99),
			mode: this.mode || 420,
			uid: this.uid,
			gid: this.gid,
			size: t,
			mtime: this.mtime,
			type: this.global ? `GlobalExtendedHeader` : `ExtendedHeader`,
			linkpath: ``,
			uname: this.uname || ``,
			gname: this.gname || ``,
			devmaj: 0,
			devmin: 0,
			atime: this.atime,
			ctime: this.ctime
		}).encode(r), h(e, r, 512, t), r;
	}
	encodeBody() {
		return this.encodeField(`path`) + this.encodeField(`ctime`) + this.encodeField(`atime`) + this.encodeField(`dev`) + this.encodeField(`ino`) + this.encodeField(`nlink`) + this.encodeField(`charset`) + this.encodeField(`comment`) + this.encodeField(`gid`) + this.encodeField(`gname`) + this.encodeField(`linkpath`) + this.encodeField(`mtime`) + this.encodeField(`size`) + this.encodeField(`uid`) + this.encodeField(`uname`);
	}
	encodeField(e) {
		if (this[e] === void 0) return ``;
		let t = this[e], n = typeof t == `object` ? t.getTime() / 1e3 : t, r = ` ` + (e === `dev` || e === `ino` || e === `nlink` ? `SCHILY.` : ``) + e + `=` + n + `
`, i = p(r), a = Math.floor(Math.log(i) / Math.log(10)) + 1;
		return i + a >= 10 ** a && (a += 1), a + i + r;
	}
	static parse(t, n, r = !1) {
		return e.parseBytes(new TextEncoder().encode(t), n, r);
	}
	static parseBytes(t, n, r = !1) {
		return new e(un(dn(t), n), r);
	}
};
const un = (e, t) => t ? Object.assign({}, t, e) : e, dn = (e) => {
	let t = Object.create(null), n = 0;
	for (; n < e.length && e[n] !== 0;) {
		let r = n;
		for (; r < e.length && e[r] >= 48 && e[r] <= 57;) r++;
		let i = n + Number(m(e, n, r));
		if (r === n || e[r] !== 32 || e[r + 1] === 32 || e[r + 1] === 9 || i <= r + 1 || i > e.length || e[i - 1] !== 10) throw Error(`invalid PAX record`);
		er(t, m(e, r + 1, i - 1)), n = i;
	}
	return t;
}, er = (e, t) => {
	let n = t.split(`=`);
	if (n.length === 1) throw Error(`invalid PAX record`);
	let r = n.shift();
	if (!r) return e;
	let i = r.replace(/^SCHILY\.(dev|ino|nlink)/, `$1`);
	i.startsWith(`GNU.sparse.`) && (e.sparse = !0);
	let a = n.join(`=`), o = a.indexOf(`\0`), s = o === -1 ? a : a.slice(0, o);
	switch (i) {
		case `path`:
		case `linkpath`:
		case `type`:
		case `charset`:
		case `comment`:
		case `gname`:
		case `uname`:
			e[i] = s;
			break;
		case `ctime`:
		case `atime`:
		case `mtime`:
			let t = new Date(Number(s) * 1e3);
			isNaN(t.getTime()) || (e[i] = t);
			break;
		case `size`:
			if (!cn.test(a) || !Number.isSafeInteger(+a)) throw Error(`invalid PAX size`);
			e[i] = +a;
			break;
		case `gid`:
		case `uid`:
		case `dev`:
		case `ino`:
		case `nlink`:
		case `mode`:
			if (!cn.test(s.trim())) break;
			let n = +s;
			if (!Number.isSafeInteger(n)) break;
			e[i] = n;
	}
	return e;
}, D = {
	name: `gzip`,
	headLength: 2,
	detect: (e) => e[0] === 31 && e[1] === 139,
	decompress: () => new DecompressionStream(`gzip`),
	compress: (e) => {
		let t = new CompressionStream(`gzip`);
		if (!e?.portable) return t;
		let n = 0;
		return {
			writable: t.writable,
			readable: t.readable.pipeThrough(new TransformStream({ transform: (e, t) => {
				n <= 9 && n + e.length > 9 && (e[9 - n] = 255), n += e.length, t.enqueue(e);
			} }))
		};
	}
}, tr = {
	C: `cwd`,
	f: `file`,
	z: `gzip`,
	P: `preservePaths`,
	U: `unlink`,
	"strip-components": `strip`,
	stripComponents: `strip`,
	"keep-newer": `newer`,
	keepNewer: `newer`,
	"keep-newer-files": `newer`,
	keepNewerFiles: `newer`,
	k: `keep`,
	"keep-existing": `keep`,
	keepExisting: `keep`,
	m: `noMtime`,
	"no-mtime": `noMtime`,
	p: `preserveOwner`,
	L: `follow`,
	h: `follow`,
	onentry: `onEntry`,
	onReadEntry: `onEntry`
}, O = (e) => {
	let t = Object.assign(Object.create(null), e);
	for (let [e, n] of Object.entries(tr)) t[e] !== void 0 && (t[n] ??= t[e]), delete t[e];
	return t.noChmod === !1 && (t.chmod ??= !0), delete t.noChmod, t;
}, k = (e) => {
	if (e.length === 1) return new Uint8Array(e[0]);
	let t = 0;
	for (let n of e) t += n.length;
	let n = new Uint8Array(t), r = 0;
	for (let t of e) n.set(t, r), r += t.length;
	return n;
}, A = (e, t) => Object.assign(Object.create(null), e, t), j = (e, t, n) => {
	if (t == null || t === 0) return n;
	if (t === 1 / 0 || Number.isInteger(t) && Number(t) > 0) return t;
	throw TypeError(`${e} must be a positive integer`);
}, nr = new Set([
	`File`,
	`OldFile`,
	`ContiguousFile`
]), rr = new Set([
	`File`,
	`OldFile`,
	`Link`,
	`SymbolicLink`,
	`CharacterDevice`,
	`BlockDevice`,
	`Directory`,
	`FIFO`,
	`ContiguousFile`,
	`GNUDumpDir`,
	`SparseFile`
]), M = (e) => e.replaceAll(`\\`, `/`);
var ir = class {
	header;
	extended;
	globalExtended;
	type;
	path;
	mode;
	uid;
	gid;
	uname;
	gname;
	size;
	mtime;
	atime;
	ctime;
	linkpath;
	devmaj;
	devmin;
	dev;
	ino;
	nlink;
	absolute;
	ignore;
	invalid = !1;
	unsupported = !1;
	constructor(e, t, n, r = !1) {
		if (!e.path) throw Error(`no path provided for tar.ReadEntry`);
		this.header = e, this.extended = t, this.globalExtended = n, this.type = e.sparse && nr.has(e.type) ? `SparseFile` : e.type, this.ignore = !rr.has(this.type), this.path = r ? M(e.path) : e.path, this.mode = e.mode && e.mode & 4095, this.uid = e.uid, this.gid = e.gid, this.uname = e.uname, this.gname = e.gname, this.size = e.size ?? 0, this.mtime = e.mtime, this.atime = e.atime, this.ctime = e.ctime;
		let i = this.type === `Link` || this.type === `SymbolicLink`;
		this.linkpath = i && e.linkpath ? r ? M(e.linkpath) : e.linkpath : void 0, this.devmaj = e.devmaj, this.devmin = e.devmin, n && this.#e(n), t && (this.#e(t), t.path != null && (this.path = r ? M(t.path) : t.path), i && t.linkpath != null && (this.linkpath = r ? M(t.linkpath) : t.linkpath));
	}
	#e(e) {
		e.uid != null && (this.uid = e.uid), e.gid != null && (this.gid = e.gid), e.uname != null && (this.uname = e.uname), e.gname != null && (this.gname = e.gname), e.mtime != null && (this.mtime = e.mtime), e.atime != null && (this.atime = e.atime), e.ctime != null && (this.ctime = e.ctime), e.dev != null && (this.dev = e.dev), e.ino != null && (this.ino = e.ino), e.nlink != null && (this.nlink = e.nlink);
	}
};
const ar = new TextDecoder(), or = (e) => {
	let t = ``;
	for (let n of e) t += ar.decode(n, { stream: !0 });
	return t + ar.decode();
}, sr = () => TypeError(`Body has already been consumed`);
var cr = class extends ir {
	#e;
	#t = !1;
	#n;
	constructor(e, t, n, r, i) {
		super(e, t, n, r), this.#e = i;
	}
	get bodyUsed() {
		return this.#t;
	}
	get body() {
		if (this.#n) return this.#n;
		let e = !1;
		return this.#n = new ReadableStream({ pull: async (t) => {
			e ||= (this.#r(), !0);
			let [n] = await this.#a(1);
			n ? t.enqueue(n) : t.close();
		} }, { highWaterMark: 0 });
	}
	#r() {
		if (this.#t) throw sr();
		this.#t = !0;
	}
	#i(e, t = 1 / 0) {
		let n = this.#e;
		for (; n && e.length < t;) {
			let t = n.readBody(this);
			if (t === null) break;
			if (t === void 0) return !1;
			e.push(t);
		}
		return !0;
	}
	async #a(e) {
		let t = [];
		for (; !this.#i(t, e);) await this.#e?.fill();
		return t;
	}
	async bytes() {
		this.#r();
		let e = [];
		for (; !this.#i(e);) await this.#e?.fill();
		return k(e);
	}
	async arrayBuffer() {
		return (await this.bytes()).buffer;
	}
	async text() {
		return this.#r(), or(await this.#a());
	}
	async blob() {
		return this.#r(), new Blob(await this.#a());
	}
};
const ur = (e, t, n, r) => (e.file && (r.file = e.file), r.code = typeof n == `object` && n.code || t, r.tarCode = t, r), dr = (e, t, n, r = {}) => Object.assign(typeof n == `object` ? n : Error(`${t}: ${n}`), ur(e, t, n, r)), N = (e, t, n, r = {}) => {
	let i = Object.hasOwn(r, `recoverable`) && r.recoverable === !1;
	if (e.strict || i) throw dr(e, t, n, r);
	ur(e, t, n, r), typeof n == `object` && (r = Object.assign(n, r), n = n.message), e.onwarn?.(t, n, r);
}, ei = { type: `entryEnd` }, ti = { type: `end` }, ni = new Set([
	`ExtendedHeader`,
	`OldExtendedHeader`,
	`GlobalExtendedHeader`,
	`NextFileHasLongPath`,
	`NextFileHasLongLinkpath`
]), ri = new Set([
	`Link`,
	`SymbolicLink`,
	`CharacterDevice`,
	`BlockDevice`,
	`FIFO`,
	`TapeVolumeHeader`
]), ii = (e, t, n) => {
	for (let r = 0; r < n; r++) if (!e[t + r * 24] || !e[t + r * 24 + 12]) return !1;
	return !0;
}, ai = (e) => {
	let t = e.indexOf(0);
	return m(e, 0, t === -1 ? e.length : t);
};
var oi = class {
	maxMetaEntrySize;
	position = 0;
	offset = 0;
	#e;
	#t;
	#n;
	#r = [];
	#i;
	#a = 0;
	#o;
	#s = 0;
	#c = 0;
	#l;
	#u;
	#d;
	#f = 0;
	#p = 0;
	#m = 0;
	#h;
	#g;
	#_;
	#v;
	#y;
	#b = !1;
	#x;
	#S = !1;
	#C = !1;
	#w = 0;
	constructor(e = {}, t) {
		e = this.#e = A(e), this.maxMetaEntrySize = e.maxMetaEntrySize || 1048576, this.#t = e.filter;
		let n = e.platform === `win32`;
		this.#n = t ?? ((e, t, r) => new ir(e, t, r, n));
	}
	warn(e, t, n) {
		N(this.#e, e, t, n);
	}
	push(e) {
		this.#b || this.#r.push(e);
	}
	end() {
		this.#b = !0;
	}
	get bodyRemain() {
		let e = this.#i, t = this.#c;
		return t !== 2 && t !== 3 || this.#r.length || e && this.#a < e.length ? 0 : this.#m;
	}
	skipBody() {
		this.#C = this.#c === 2, this.offset += this.#m, this.#p = this.#m = 0, this.#T();
	}
	next() {
		if (this.#C) return this.#C = !1, ei;
		for (;;) {
			let e = this.#i, t = this.#a;
			if (!e || t === e.length) {
				if (e = this.#i = this.#r.shift(), t = this.#a = 0, !e) {
					if (!this.#b || this.#w === 2) return;
					let e = this.#E();
					if (e) return e;
				}
				continue;
			}
			let n = e.length - t, r = this.#c;
			if (r <= 1) {
				let r;
				if (this.#s === 0 && n >= 512) this.#a = t + 512, r = this.#D(e, t);
				else {
					let i = this.#o ??= new Uint8Array(512), a = Math.min(512 - this.#s, n);
					if (i.set(e.subarray(t, t + a), this.#s), this.#a = t + a, this.#s += a, this.#s < 512) continue;
					this.#s = 0, r = this.#D(i, 0);
				}
				if (r) return r;
				continue;
			}
			let i = this.#m, a = n < i ? n : i, o = this.#p, s = a < o ? a : o;
			this.#a = t + a, this.offset += a, this.#m = i - a, this.#p = o - s;
			let c = a === i;
			if (r === 4) {
				let n = this.#d;
				n.set(e.subarray(t, t + s), this.#f), this.#f += s, c && (this.#T(), this.#j(n));
			} else if (c && this.#T(), r !== 3) {
				if (s === 0) {
					if (c) return ei;
				} else return this.#C = c, {
					type: `body`,
					data: s === e.length ? e : e.subarray(t, t + s)
				};
			}
		}
	}
	#T() {
		let e = this.#l;
		e && (this.position = this.offset, this.#l = void 0), !e?.invalid && !this.#S && (this.#x = !0), this.#S = !1, this.#c = 1;
	}
	#E() {
		let e = this.#c;
		if (e > 1) {
			let t = this.#l, n = (512 - this.#m % 512) % 512, r = this.#m + n;
			this.#l = void 0, this.#d = void 0, this.#c = 1, !t?.invalid && !this.#S && (this.#x = !0), this.#S = !1, this.#C = e === 2, this.warn(`TAR_BAD_ARCHIVE`, `Truncated input (needed ${r} more bytes, only ${n} available)`, {
				entry: t,
				header: this.#u
			});
		} else {
			if (this.#C) return this.#C = !1, ei;
			if (this.#y) this.#y = void 0, this.warn(`TAR_BAD_ARCHIVE`, `Truncated input (in the extension blocks of a GNU sparse header)`, { header: this.#u });
			else return this.#w === 0 && (this.#w = 1, e === 0 || this.#x === !1) && this.warn(`TAR_BAD_ARCHIVE`, `Unrecognized archive format`), this.#w = 2, ti;
		}
	}
	#D(e, t) {
		this.offset += 512, this.#x === void 0 && (this.#x = !1);
		let n = this.#y;
		if (n) {
			let r = this.#u;
			if (!e[t + 504]) return this.#y = void 0, this.#O(r, n.ex);
			ii(e, t, 21) || this.#A(`GNU sparse extension block with an unused extent`, r);
			return;
		}
		let r = this.#h, i = this.#g, a = this.#_;
		(i !== void 0 || a !== void 0) && (r = Object.assign(Object.create(null), r), r.path ??= i, r.linkpath ??= a);
		let o = new S(e, t, r, this.#v);
		if (o.nullBlock) {
			this.#b = !0, this.#i = void 0, this.#r.length = 0, this.#s = 0, this.#c = 1;
			return;
		}
		let s = o.type, c = ni.has(s);
		if (!o.cksumValid) {
			this.#k(o, `checksum failure`, !1);
			return;
		}
		let l = m(e, t + 257, t + 265);
		e[t + 345] && l.startsWith(`ustar`) && l[5] !== `\0` && l !== `ustar  \0` && this.#A(`prefix with an unknown ustar magic`, o);
		let u = o.size;
		u === void 0 && this.#A(`invalid size`, o), (u && ri.has(s) || s === `Directory` && r?.size) && this.#A(`${s} entry with a body`, o), u && !c && s !== `GNUDumpDir` && o.path?.endsWith(`/`) && this.#A(`entry with a body and a directory name`, o);
		let d = !1;
		if (e[t + 482]) {
			let n = l === `ustar  \0`;
			s === `SparseFile` ? (n && ii(e, t + 386, 4) || this.#A(`GNU sparse extension without the GNU magic and 4 extents`, o), d = !0) : n && e[t + 386] && this.#A(`GNU sparse extension in a ${s} header`, o);
		}
		if (!o.path && !c) d && this.#A(`path is required`, o), this.#k(o, `path is required`, !0);
		else if ((s === `Link` || s === `SymbolicLink`) && !(r?.linkpath ?? o.linkpath)) this.#k(o, `linkpath required`, !0);
		else if (this.#u = o, this.#p = u, this.#m = 512 * Math.ceil(u / 512), u || (this.#x = !0), c) u > this.maxMetaEntrySize && this.#A(`${s} entry larger than maxMetaEntrySize`, o), (s === `NextFileHasLongPath` ? i !== void 0 : s === `NextFileHasLongLinkpath` ? a !== void 0 : s !== `GlobalExtendedHeader` && this.#h) && this.#A(`two ${s} entries for one entry`, o), this.#h && s.startsWith(`NextFile`) && this.#A(`${s} entry after a PAX header`, o), u > 0 && (this.#d = new Uint8Array(u), this.#f = 0, this.#c = 4);
		else if (d) this.#y = { ex: r };
		else return this.#O(o, r);
	}
	#O(e, t) {
		let n = e.size;
		this.#h = this.#g = this.#_ = void 0;
		let r = this.#n(e, t, this.#v);
		return !r.ignore && this.#t && !this.#t(r.path, r) && (r.ignore = !0), n ? (this.#l = r, this.#c = r.ignore ? 3 : 2) : (this.#c = 1, this.position = this.offset, this.#C = !r.ignore), {
			type: `entry`,
			entry: r
		};
	}
	#k(e, t, n) {
		this.#h = this.#g = this.#_ = void 0;
		let r = n ? e.size : 0;
		r && (this.#u = e, this.#p = r, this.#m = 512 * Math.ceil(r / 512), this.#c = 3, this.#S = !0), this.warn(`TAR_ENTRY_INVALID`, t, { header: e });
	}
	#A(e, t) {
		throw this.#b = !0, this.#i = this.#d = void 0, this.#r.length = 0, this.#s = 0, this.#c = 1, this.#w = 2, dr(this.#e, `TAR_BAD_ARCHIVE`, e, {
			header: t,
			recoverable: !1
		});
	}
	#j(e) {
		let t = this.#u, n = t.type;
		if (n === `NextFileHasLongPath`) {
			this.#g = ai(e);
			return;
		}
		if (n === `NextFileHasLongLinkpath`) {
			this.#_ = ai(e);
			return;
		}
		let r = n === `GlobalExtendedHeader`, i;
		try {
			i = ln.parseBytes(e, r ? this.#v : void 0, r);
		} catch (e) {
			this.#A(e.message, t);
		}
		r ? ((i.size !== void 0 || i.path !== void 0 || i.linkpath !== void 0) && this.#A(`size or path in a global PAX header`, t), ((i.uname?.length ?? 0) > 256 || (i.gname?.length ?? 0) > 256) && this.#A(`long uname or gname in a global PAX header`, t), this.#v = i) : ((i.path !== void 0 && this.#g !== void 0 || i.linkpath !== void 0 && this.#_ !== void 0) && this.#A(`PAX name after a GNU long name`, t), this.#h = i);
	}
};
const si = 65536, ci = Symbol.for(`tar.readFile.skip`);
var li = class {
	pos = 0;
	size = 0;
	#e;
	#t = si;
	constructor(e) {
		this.#e = j(`maxReadSize`, e, 16777216);
	}
	next() {
		let e = Math.min(this.#t, this.#e, this.size - this.pos);
		return this.#t *= 2, e;
	}
	skip(e) {
		return e < 1048576 || this.pos + e > this.size ? !1 : (this.pos += e, this.#t = si, !0);
	}
};
async function* ui(e, t, n) {
	let r = await e.open(t, `r`);
	try {
		n.size = (await r.stat()).size;
		for (let e; e = n.next();) {
			let t = new Uint8Array(e), { bytesRead: i } = await r.read(t, 0, e, n.pos);
			if (!i) break;
			n.pos += i, yield i < e ? t.subarray(0, i) : t;
		}
	} finally {
		await r.close().catch(() => {});
	}
}
const ea = (e, t, n) => {
	let r = new li(n);
	return Object.assign(ui(e, t, r), { [ci]: (e) => r.skip(e) });
}, na = () => {}, ra = (e) => Math.max(512, ...e.map((e) => e.headLength)), ia = (e) => {
	try {
		let t = new S(e);
		return t.cksumValid || t.nullBlock;
	} catch {
		return !1;
	}
}, P = (e, t, n = ``) => e.find((e) => e.detect(t)) ?? (ia(t) ? void 0 : e.find((e) => e.extensions?.some((e) => n.endsWith(e)))), aa = (e) => typeof e.maxDecompressionRatio == `number` ? e.maxDecompressionRatio : 1e3, F = (e, t) => dr(e, `TAR_ABORT`, t, { recoverable: !1 }), oa = (e, t, n) => F(e, Error(`max decompression ratio exceeded: ${t.toFixed(2)} > ${n}`)), sa = () => TypeError(`The body of an entry cannot be read after a later entry`);
var ca = class {
	parser;
	current;
	ended = !1;
	constructor(e) {
		this.parser = e;
	}
	entry() {
		if (this.current = void 0, this.ended) return null;
		for (let e; e = this.parser.next();) {
			if (e.type === `end`) return this.ended = !0, null;
			if (e.type === `entry` && !e.entry.ignore) return this.current = e.entry;
		}
	}
	body(e) {
		if (e !== this.current) throw sa();
		let t = this.parser.next();
		if (t) return t.type === `body` ? t.data : (this.current = void 0, null);
	}
};
const la = (e, t) => {
	if (e.current) return;
	let n = e.parser.bodyRemain;
	n && t[ci]?.(n) && e.parser.skipBody();
}, ua = (e) => {
	if (s(e)) return [e].values();
	if (c(e)) return [new Uint8Array(e)].values();
	if (l(e) && (e = e.stream()), u(e)) {
		let t = e.getReader();
		return {
			next: () => t.read(),
			return: () => t.cancel()
		};
	}
	return Symbol.asyncIterator in e ? e[Symbol.asyncIterator]() : e[Symbol.iterator]();
};
var I = class {
	parser;
	#e;
	#t;
	#n;
	#r;
	#i;
	#a;
	#o = !1;
	constructor(e, t = {}) {
		t = A(t);
		let n = t.platform === `win32`;
		this.parser = new oi(t, (e, t, r) => new cr(e, t, r, n, this)), this.#e = new ca(this.parser), this.#t = t, this.#n = ua(e);
	}
	poll() {
		return this.#o ? null : this.#e.entry();
	}
	readBody(e) {
		return this.#e.body(e);
	}
	fill() {
		return this.#a ??= this.#s();
	}
	async #s() {
		try {
			let e = this.#r ??= await this.#c(this.#n), t = this.#i;
			this.#i = void 0, e === this.#n && la(this.#e, e);
			let n = t ? {
				value: t,
				done: !1
			} : await e.next();
			n.done ? this.parser.end() : this.parser.push(n.value);
		} finally {
			this.#a = void 0;
		}
	}
	async #c(e) {
		let t = this.#t, n = [...t.codecs ?? [], D], r = ra(n), i;
		for (; !i || i.length < r;) {
			let t = await e.next();
			if (t.done) break;
			i = i ? k([i, t.value]) : t.value;
		}
		let a = i && P(n, i, t.file);
		if (!a) return this.#i = i, e;
		let o = 0, s = 0, { readable: c, writable: l } = a.decompress(), u = l.getWriter(), d = c.getReader(), f = !1;
		(async () => {
			try {
				for (;;) {
					if (await u.ready, f) return;
					let t = i ? {
						value: i,
						done: !1
					} : await e.next();
					if (i = void 0, f) return;
					if (t.done) return await u.close();
					o += t.value.length, await u.write(t.value);
				}
			} catch (e) {
				f || await u.abort(e).catch(na);
			}
		})();
		let p = aa(t);
		return {
			next: async () => {
				let e = await d.read().catch((e) => {
					throw F(t, e);
				});
				if (!e.done) {
					s += e.value.length;
					let n = s / o;
					if (n > p) throw oa(t, n, p);
				}
				return e;
			},
			return: async () => (f = !0, await d.cancel().catch(na), await u.abort().catch(na), await e.return?.(), {
				value: void 0,
				done: !0
			})
		};
	}
	async next() {
		try {
			for (;;) {
				let e = this.poll();
				if (e) return {
					value: e,
					done: !1
				};
				if (e === null) break;
				await this.fill();
			}
		} catch (e) {
			throw await this.return(), e;
		}
		return this.return();
	}
	async return() {
		return this.#o || (this.#o = !0, this.#e.current = void 0, await (this.#r ?? this.#n).return?.()), {
			value: void 0,
			done: !0
		};
	}
	[Symbol.asyncIterator]() {
		return this;
	}
};
const R = [
	`|`,
	`<`,
	`>`,
	`?`,
	`:`
], no = R.map((e) => String.fromCodePoint(61440 + Number(e.codePointAt(0)))), ro = new Map(R.map((e, t) => [e, no[t]]));
new Map(no.map((e, t) => [e, R[t]]));
const ao = (e) => R.reduce((e, t) => e.split(t).join(ro.get(t)), e), z = (e) => e === 47 || e === 92, so = (e) => e >= 65 && e <= 90 || e >= 97 && e <= 122, B = (e) => {
	let t = e.length, n = 0;
	if (z(e.charCodeAt(0))) {
		if (n = 1, z(e.charCodeAt(1))) {
			let r = 2, i = r;
			for (; r < t && !z(e.charCodeAt(r));) r++;
			if (r < t && r !== i) {
				for (i = r; r < t && z(e.charCodeAt(r));) r++;
				if (r < t && r !== i) {
					for (i = r; r < t && !z(e.charCodeAt(r));) r++;
					r === t ? n = r : r !== i && (n = r + 1);
				}
			}
		}
	} else so(e.charCodeAt(0)) && e.charCodeAt(1) === 58 && (n = z(e.charCodeAt(2)) ? 3 : 2);
	return e.slice(0, n);
}, co = (e) => z(e.charCodeAt(0)) || B(e).length === 3, lo = (e, t) => {
	let n = co(t) ? t : e + `/` + t, r = B(n);
	return r + y(`/`, n.slice(r.length)).slice(1);
}, uo = (e) => {
	let t = B(e), n = v(e.slice(t.length));
	return n === `.` ? t : t + n;
}, es = (e) => {
	let t = ``;
	for (let n; n = B(e);) e.charAt(0) === `/` && e.slice(0, 4) !== `//?/` && (n = `/`), e = e.slice(n.length), t += n;
	return [t, e];
}, ns = (e) => {
	let t = e.length - 1, n = -1;
	for (; t > -1 && e.charAt(t) === `/`;) n = t, t--;
	return n === -1 ? e : e.slice(0, n);
};
new TextEncoder();
const ou = (e) => e.length > 2 && e.startsWith(`./`) && e.charAt(2) !== `/` ? e.slice(2) : e, q = (e, t) => {
	let n = (e) => ou(ns(e)), r = new Set(e.map(n)), i = new Set(r), a = 0;
	for (let e of r) a = Math.max(a, e.length);
	let o = (e) => {
		let t = n(e), o = t.charAt(0) === `/` ? `/` : `.`, s = !1;
		for (let e = t.length; e > 0; e = t.lastIndexOf(`/`, e - 1)) {
			if (e > a) continue;
			let n = t.slice(0, e);
			if (n !== o && r.has(n) && (s = !0, i.delete(n), !i.size)) break;
		}
		return s;
	};
	return [(e, n) => {
		let r = !t || t(e, n);
		return o(e) && r;
	}, (e) => {
		for (let t of i) N(e, `TAR_ENTRY_ERROR`, `${t}: not found in archive`, { path: t });
	}];
};
var rd = class extends Error {
	path;
	code;
	syscall = `chdir`;
	constructor(e, t) {
		super(`${t}: Cannot cd into '${e}'`), this.path = e, this.code = t;
	}
	get name() {
		return `CwdError`;
	}
}, id = class extends Error {
	path;
	symlink;
	syscall = `symlink`;
	code = `TAR_SYMLINK_ERROR`;
	constructor(e, t) {
		super(`TAR_SYMLINK_ERROR: Cannot extract through symbolic link`), this.symlink = e, this.path = t;
	}
	get name() {
		return `SymlinkError`;
	}
};
const ad = (e) => {
	let t = e.mode | 448, { uid: n, gid: r } = e;
	return {
		mode: t,
		needChmod: (t & e.umask) !== 0,
		owner: typeof n == `number` && typeof r == `number` && (n !== e.processUid || r !== e.processGid) ? {
			uid: n,
			gid: r
		} : void 0
	};
}, od = (e, t) => e.endsWith(`/`) ? e + t : e + `/` + t, sd = (e, t) => {
	let n = e.replaceAll(`\\`, `/`), r = [t];
	for (let e = t.length; !n.endsWith(t.slice(0, e));) {
		if ((e = t.lastIndexOf(`/`, e - 1)) <= 0) return [t];
		r.push(t.slice(0, e));
	}
	return r;
}, cd = async (e, t, n) => {
	let { mode: r, needChmod: i, owner: a } = ad(n), { cwd: o } = n, s = [];
	if (t === o) {
		let n = `ENOTDIR`;
		if (!await e.stat(t).then((e) => e.isDirectory(), (e) => (n = e?.code || n, !1))) throw new rd(t, n);
	} else if (n.preserve) {
		let n = await e.mkdir(t, {
			mode: r,
			recursive: !0
		});
		n && (s = sd(n, t));
	} else {
		let i = b(o, t).split(`/`), a = o;
		for (let t = 0; t < i.length; t++) if (a = od(a, i[t]), !(await e.lstat(a).catch(() => void 0))?.isDirectory()) {
			try {
				await e.mkdir(a, { mode: r });
			} catch (o) {
				let s = await e.lstat(a).catch((e) => {
					if (!n.unlink) throw e;
				});
				if (s?.isDirectory()) continue;
				if (s && !n.unlink) throw s.isSymbolicLink() ? new id(a, a + `/` + i.slice(t + 1).join(`/`)) : o;
				try {
					s && await e.unlink(a).catch((e) => {
						if (e?.code !== `ENOENT`) throw e;
					}), await e.mkdir(a, { mode: r });
				} catch (t) {
					if ((await e.lstat(a).catch(() => void 0))?.isDirectory()) continue;
					throw t;
				}
			}
			s.push(a);
		}
	}
	if (a) for (let t of s) await e.lchown(t, a.uid, a.gid);
	i && await e.chmod(t, r);
}, ud = Object.create(null), dd = 1e4, J = new Set(), ef = (e) => {
	if (e.length > 256) return e.normalize(`NFD`).toLocaleLowerCase(`en`).toLocaleUpperCase(`en`);
	J.has(e) ? J.delete(e) : ud[e] = e.normalize(`NFD`).toLocaleLowerCase(`en`).toLocaleUpperCase(`en`), J.add(e);
	let t = ud[e], n = J.size - dd;
	if (n > dd / 10) {
		for (let e of J) if (J.delete(e), delete ud[e], --n <= 0) break;
	}
	return t;
};
var tf = class {
	#e = {
		queue: [],
		name: ``
	};
	#t = new Map();
	#n = new Set();
	#r;
	constructor(e = !1) {
		this.#r = e;
	}
	reserve(e, t) {
		return new Promise((n, r) => {
			let i = () => {
				t().then(() => {
					this.#o(i), n();
				}, (e) => {
					this.#o(i), r(e);
				});
			};
			this.#i(e, i);
		});
	}
	#i(e, t) {
		let n = this.#e, r = new Set(), i = new Set();
		for (let t of this.#r ? [`win32 parallelization disabled`] : e) {
			let e = this.#r ? t : ns(ce(ef(t))), a = n;
			for (let t of e === `.` ? [] : e.split(`/`)) {
				i.add(a);
				let e = a.kids ??= new Map(), n = e.get(t);
				n || e.set(t, n = {
					queue: [],
					name: t,
					up: a
				}), a = n;
			}
			r.add(a);
		}
		for (let e of r) i.delete(e);
		this.#t.set(t, {
			dirs: i,
			paths: r
		});
		for (let e of r) e.queue.push(t);
		for (let { queue: e } of i) {
			let n = e[e.length - 1];
			n instanceof Set ? n.add(t) : e.push(new Set([t]));
		}
		this.#a(t);
	}
	#a(e) {
		let { paths: t, dirs: n } = this.#t.get(e);
		for (let n of t) if (n.queue[0] !== e) return;
		for (let { queue: t } of n) {
			let n = t[0];
			if (!(n instanceof Set) || !n.has(e)) return;
		}
		this.#n.add(e), e();
	}
	#o(e) {
		let { paths: t, dirs: n } = this.#t.get(e), r = new Set();
		for (let { queue: e } of t) {
			e.shift();
			let t = e[0];
			if (typeof t == `function`) r.add(t);
			else if (t) for (let e of t) r.add(e);
		}
		for (let { queue: t } of n) {
			let n = t[0];
			n.size > 1 ? n.delete(e) : (t.shift(), t.length && r.add(t[0]));
		}
		for (let e of t) for (; e.up && !e.queue.length && !e.kids?.size;) e.up.kids?.delete(e.name), e = e.up;
		this.#n.delete(e), this.#t.delete(e);
		for (let e of r) this.#a(e);
	}
};
const nf = (e, t) => {
	if (!e) return () => `w`;
	let { O_CREAT: n, O_TRUNC: r, O_WRONLY: i, O_NOFOLLOW: a, UV_FS_O_FILEMAP: o } = e, s = r | n | i;
	if (!t) {
		let e = typeof a == `number` ? a | s : `w`;
		return () => e;
	}
	if (!o) return () => `w`;
	let c = o | s;
	return (e) => e < 524288 ? c : `w`;
}, rf = (e, t) => {
	let n = nf(e, t), r = e?.O_EXCL;
	return (e) => {
		let i = n(e);
		return !t && r && typeof i == `number` ? i | r : void 0;
	};
}, af = 32768, Y = new Set([
	`File`,
	`OldFile`,
	`ContiguousFile`
]), X = new Set([`Directory`, `GNUDumpDir`]), of = new Set([`Link`, `SymbolicLink`]), sf = (e, t, n) => e === void 0 ? t !== void 0 && t === t >>> 0 ? t : n : e, cf = (e) => {
	if (e?.code !== `EEXIST`) throw e;
};
var lf = class {
	opt;
	cwd;
	win32;
	strip;
	maxDepth;
	preservePaths;
	unlink;
	keep;
	newer;
	noMtime;
	chmod;
	uid;
	gid;
	preserveOwner;
	forceChown;
	processUid;
	processGid;
	processUmask;
	umask;
	dmode;
	fmode;
	writeFlag;
	newFileFlag;
	resolve;
	dirname;
	fatal;
	constructor(e) {
		let t = this.opt = A(e), n = this.win32 = t.platform === `win32`;
		if (this.resolve = n ? lo : y, this.dirname = n ? uo : v, typeof t.cwd != `string`) throw TypeError(`cwd is required`);
		let r = n ? t.cwd.replaceAll(`\\`, `/`) : t.cwd;
		if (!(n ? co : ue)(r)) throw TypeError(`cwd must be an absolute path`);
		if (this.cwd = this.resolve(r, ``), typeof t.uid == `number` || typeof t.gid == `number`) {
			if (typeof t.uid != `number` || typeof t.gid != `number`) throw TypeError(`cannot set owner without number uid and gid`);
			if (t.uid !== t.uid >>> 0 || t.gid !== t.gid >>> 0) throw TypeError(`uid and gid must be unsigned 32-bit integers`);
			if (t.preserveOwner) throw TypeError(`cannot preserve owner in archive and also set owner explicitly`);
			this.uid = t.uid, this.gid = t.gid;
		}
		this.processUid = t.processUid, this.processGid = t.processGid, this.preserveOwner = t.preserveOwner === void 0 && typeof t.uid != `number` ? t.processUid === 0 : !!t.preserveOwner, this.forceChown = t.forceChown === !0, this.maxDepth = typeof t.maxDepth == `number` ? t.maxDepth : 1024, this.strip = Number(t.strip) || 0, this.preservePaths = !!t.preservePaths, this.unlink = !!t.unlink, this.keep = !!t.keep, this.newer = !!t.newer, this.noMtime = !!t.noMtime, this.chmod = !!t.chmod, this.processUmask = this.chmod ? typeof t.processUmask == `number` ? t.processUmask : 18 : 0, this.umask = typeof t.umask == `number` ? t.umask : this.processUmask, this.dmode = t.dmode || 511 & ~this.umask, this.fmode = t.fmode || 438 & ~this.umask, this.writeFlag = nf(t.fs.constants, n), this.newFileFlag = rf(t.fs.constants, n);
	}
	warn(e, t, n = {}) {
		(e === `TAR_BAD_ARCHIVE` || e === `TAR_ABORT`) && (n.recoverable = !1), n.cwd = this.cwd, N(this.opt, e, t, n);
	}
	readerOptions() {
		return A(this.opt, {
			strict: !1,
			onwarn: (e, t, n) => this.warn(e, t, n)
		});
	}
	entryError(e, t) {
		if (this.fatal?.error === e || e?.name === `CwdError`) throw e;
		this.warn(`TAR_ENTRY_ERROR`, e, { entry: t });
	}
	fail(e) {
		return this.fatal ??= { error: e }, e;
	}
	#e(e, t) {
		let n = e[t];
		if (!n || this.preservePaths) return !0;
		let [r, i] = es(n), a = i.replaceAll(`\\`, `/`).split(`/`);
		if (a.includes(`..`)) {
			if (t === `path` || e.type === `Link`) return this.warn(`TAR_ENTRY_ERROR`, `${t} contains '..'`, {
				entry: e,
				[t]: n
			}), !1;
			let r = (e) => {
				let t = e.findIndex((e) => e !== `..` && e !== `.` && e !== ``);
				return t !== -1 && e.includes(`..`, t);
			};
			if (r(a) || r(i.split(`/`))) return this.warn(`TAR_ENTRY_ERROR`, `${t} contains '..' after a path portion`, {
				entry: e,
				[t]: n
			}), !1;
			let o = v(_(e.path)), s = _(ce(o, a.join(`/`)));
			if (s.startsWith(`../`) || s === `..`) return this.warn(`TAR_ENTRY_ERROR`, `${t} escapes extraction directory`, {
				entry: e,
				[t]: n
			}), !1;
		}
		return r && (e[t] = i, this.warn(`TAR_ENTRY_INFO`, `stripping ${r} from absolute ${t}`, {
			entry: e,
			[t]: n
		})), !0;
	}
	check(e) {
		let t = e.path, n = t.split(`/`);
		if (this.strip) {
			if (n.length < this.strip) return !1;
			if (e.type === `Link`) {
				let t = String(e.linkpath).split(`/`);
				if (t.length < this.strip) return !1;
				e.linkpath = t.slice(this.strip).join(`/`);
			}
			if (n.splice(0, this.strip), n.every((e) => e === ``)) return !1;
			e.path = n.join(`/`);
		}
		let { maxDepth: r } = this;
		if (isFinite(r) && n.length > r) return this.warn(`TAR_ENTRY_ERROR`, `path excessively deep`, {
			entry: e,
			path: t,
			depth: n.length,
			maxDepth: r
		}), !1;
		let { linkpath: i } = e;
		if (i && isFinite(r) && i.split(`/`).length > r) return this.warn(`TAR_ENTRY_ERROR`, `linkpath excessively deep`, {
			entry: e,
			path: t,
			linkpath: i,
			maxDepth: r
		}), !1;
		for (let n of [`path`, `linkpath`]) {
			let { length: r } = e[n] ?? ``;
			if (r > af) return this.warn(`TAR_ENTRY_ERROR`, `${n} excessively long`, {
				entry: e,
				path: t,
				length: r,
				maxLength: af
			}), !1;
		}
		if (!this.#e(e, `path`) || !this.#e(e, `linkpath`)) return !1;
		let { cwd: a } = this, o = this.resolve(a, e.path);
		if (!this.preservePaths && o !== a && !o.startsWith(a.endsWith(`/`) ? a : a + `/`)) return this.warn(`TAR_ENTRY_ERROR`, `path escaped extraction target`, {
			entry: e,
			path: e.path,
			resolvedPath: o,
			cwd: a
		}), !1;
		if (o === a && !X.has(e.type)) return !1;
		if (this.win32) {
			let t = B(o);
			o = t + ao(o.slice(t.length));
			let n = B(e.path);
			e.path = n + ao(e.path.slice(n.length));
		}
		if (e.absolute = o, typeof e.mode == `number` && (e.mode &= 511), X.has(e.type)) e.mode && (e.mode |= 448);
		else if (!Y.has(e.type) && !of.has(e.type)) return e.unsupported = !0, this.warn(`TAR_ENTRY_UNSUPPORTED`, `unsupported entry type: ${e.type}`, { entry: e }), !1;
		return !0;
	}
	reservedPaths(e) {
		let { path: t, linkpath: n } = e, { cwd: r } = this, i = this.resolve(r, t);
		return n ? [i, this.resolve(e.type === `SymbolicLink` ? this.dirname(i) : r, n)] : [i];
	}
	mkdirOptions(e) {
		return {
			uid: this.uid,
			gid: this.gid,
			processUid: this.processUid,
			processGid: this.processGid,
			umask: this.processUmask,
			preserve: this.preservePaths,
			unlink: this.unlink,
			cwd: this.cwd,
			mode: e
		};
	}
	owner(e) {
		let t = this.forceChown || this.preserveOwner && (typeof e.uid == `number` && e.uid !== this.processUid || typeof e.gid == `number` && e.gid !== this.processGid) || typeof this.uid == `number` && this.uid !== this.processUid || typeof this.gid == `number` && this.gid !== this.processGid, n = sf(this.uid, e.uid, this.processUid), r = sf(this.gid, e.gid, this.processGid);
		return t && typeof n == `number` && typeof r == `number` ? {
			uid: n,
			gid: r
		} : void 0;
	}
	times(e) {
		return e.mtime && !this.noMtime ? {
			atime: e.atime || new Date(),
			mtime: e.mtime
		} : void 0;
	}
	skip(e, t) {
		return this.keep || this.newer && t.mtime > (e.mtime ?? t.mtime);
	}
	isReusable(e, t) {
		return e.type === `File` && !this.unlink && t.isFile() && t.nlink <= 1 && !this.win32;
	}
	linkParts(e, t) {
		let n = String(e.linkpath);
		return e.type === `Link` ? n.split(`/`) : b(this.cwd, this.resolve(this.dirname(t), n)).split(`/`);
	}
	parentParts(e) {
		let { cwd: t } = this, n = e === t ? t : this.dirname(e);
		return n === t ? [] : b(t, n).split(`/`);
	}
	symlinkError(e, t) {
		return new id(e, this.resolve(this.cwd, t.join(`/`)));
	}
};
const uf = (e) => e + `.DELETE.` + Array.from(crypto.getRandomValues(new Uint8Array(16)), (e) => e.toString(16).padStart(2, `0`)).join(``);
var df = class extends lf {
	#e;
	#t;
	#n;
	#r = 0;
	#i;
	#a = !1;
	#o;
	constructor(e) {
		super(e), this.#e = this.opt.fs, this.#t = new tf(this.win32), this.#n = j(`jobs`, this.opt.jobs, 16);
	}
	async extract(e) {
		let t = new I(e, this.readerOptions()), { onEntry: n } = this.opt, r = !!this.opt.transform;
		try {
			for (; !this.fatal;) {
				let e = t.poll();
				if (e === null) break;
				if (e === void 0) {
					await t.fill();
					continue;
				}
				if (n && await n(e), e.bodyUsed || !this.check(e)) continue;
				let i = [], a = !r;
				if (a && Y.has(e.type)) for (;;) {
					let n = t.readBody(e);
					if (n === null) break;
					if (n === void 0) {
						a = !1;
						break;
					}
					i.push(n);
				}
				let o = this.#c(e, i, a ? void 0 : t);
				for (a || await o; this.#r >= this.#n;) await this.#s();
			}
		} catch (e) {
			this.fail(e);
		}
		for (await t.return().catch((e) => this.fail(e)); this.#r > 0;) await this.#s();
		if (this.fatal) {
			let { error: e } = this.fatal;
			throw e && typeof e == `object` && `tarCode` in e && Object.assign(e, { cwd: this.cwd }), e;
		}
	}
	#s() {
		return new Promise((e) => {
			this.#i = e;
		});
	}
	#c(e, t, n) {
		return this.#r++, this.#t.reserve(this.reservedPaths(e), async () => {
			try {
				this.fatal || await this.#d(e, t, n);
			} catch (t) {
				try {
					this.entryError(t, e);
				} catch (e) {
					this.fail(e);
				}
			}
			this.#r--, this.#i?.();
		});
	}
	#l(e, t) {
		return cd(this.#e, e, this.mkdirOptions(t));
	}
	#u() {
		return this.#o ??= this.#l(this.cwd, this.dmode).then(() => {
			this.#a = !0;
		}, (e) => {
			throw this.#o = void 0, e;
		});
	}
	async #d(e, t, n) {
		let r = this.#e, i = e.absolute, { cwd: a } = this;
		if (this.#a || await this.#u(), i !== a) {
			let e = this.dirname(i);
			e !== a && await this.#l(e, this.dmode);
		}
		if (Y.has(e.type)) {
			let a = this.newFileFlag(e.size), o = a === void 0 ? void 0 : await r.open(i, a, e.mode ?? this.fmode).catch(cf);
			if (o) return this.#h(e, i, t, n, o);
		}
		let o = await r.lstat(i).catch(() => void 0);
		if (!(o && this.skip(e, o))) {
			if (o && !this.isReusable(e, o) && (o.isDirectory() && X.has(e.type) ? this.chmod && e.mode && (o.mode & 4095) !== e.mode && await r.chmod(i, e.mode) : i !== a && await (o.isDirectory() ? r.rmdir(i) : this.#f(i))), Y.has(e.type)) return this.#h(e, i, t, n);
			if (X.has(e.type)) await this.#m(e, i);
			else {
				await this.#p(this.linkParts(e, i));
				let t = String(e.linkpath);
				await (e.type === `Link` ? r.link(this.resolve(a, t), i) : r.symlink(t, i));
			}
			await this.#p(this.parentParts(i));
		}
	}
	async #f(e) {
		let t = this.#e;
		if (!this.win32) return t.unlink(e);
		let n = uf(e);
		await t.rename(e, n), await t.unlink(n);
	}
	async #p(e) {
		if (this.preservePaths) return;
		let t = this.cwd;
		for (let n of e) {
			t = this.resolve(t, n);
			let r = await this.#e.lstat(t).catch(() => void 0);
			if (!r) return;
			if (r.isSymbolicLink()) throw this.symlinkError(t, e);
		}
	}
	async #m(e, t) {
		let n = this.#e;
		await this.#l(t, e.mode ?? this.dmode);
		let r = this.times(e);
		r && await n.lutimes(t, r.atime, r.mtime).catch(() => {});
		let i = this.owner(e);
		i && await n.lchown(t, i.uid, i.gid).catch(() => {});
	}
	async #h(e, t, n, r, i) {
		let a = this.#e, o = i ?? await a.open(t, this.writeFlag(e.size), e.mode ?? this.fmode);
		try {
			if (await this.#p(this.parentParts(t)), r) await this.#g(e, n, r, o);
			else for (let e of n) await rp(o, e);
			let i = this.times(e);
			if (i) {
				let { atime: e, mtime: n } = i;
				await o.utimes(e, n).catch(async (r) => {
					await a.utimes(t, e, n).catch(() => {
						throw r;
					});
				});
			}
			let s = this.owner(e);
			if (s) {
				let { uid: e, gid: n } = s;
				await o.chown(e, n).catch(async (r) => {
					await a.chown(t, e, n).catch(() => {
						throw r;
					});
				});
			}
		} catch (e) {
			throw await o.close().catch(() => {}), e;
		}
		await o.close();
	}
	async #g(e, t, n, r) {
		let i = 0, a = async () => {
			if (i < t.length) return t[i++];
			try {
				for (;;) {
					let t = n.readBody(e);
					if (t !== void 0) return t;
					await n.fill();
				}
			} catch (e) {
				throw this.fail(e);
			}
		}, o = this.opt.transform?.(e);
		if (!o) {
			let e, t, n, i = [], o = 0;
			for (;;) {
				let s = await a().catch((e) => (n = { error: e }, null));
				if (!(s && (i.push(s), (o += s.length) < 262144 && i.length < 64))) {
					if (await e, t || (e = np(r, i).then(() => {}, (e) => {
						t = { error: e };
					}), !s)) break;
					i = [], o = 0;
				}
			}
			if (await e, n) throw n.error;
			if (t) throw t.error;
			return;
		}
		let s = o.writable.getWriter(), c = o.readable.getReader(), l, u = async (e) => {
			l ??= { error: e }, await c.cancel(e).catch(() => {}), await s.abort(e).catch(() => {});
		}, d = (async () => {
			try {
				for (let e; e = await a();) await s.write(e);
				await s.close();
			} catch (e) {
				await u(e);
			}
		})();
		try {
			for (;;) {
				let { done: e, value: t } = await c.read();
				if (e) break;
				await rp(r, t);
			}
		} catch (e) {
			await u(e);
		}
		if (await d, l) throw l.error;
	}
};
const ep = (e, t) => {
	if (typeof e != `number` || e >= t.length) return t.length;
	if (e > 0) return e;
	throw tp();
}, tp = () => Object.assign(Error(`write made no progress`), { code: `EIO` }), np = async (e, t) => {
	let n = 0;
	if (t.length > 1 && e.writev) {
		let r = (await e.writev(t))?.bytesWritten;
		if (!(n = typeof r == `number` && r >= 0 ? r : 1 / 0)) throw tp();
	}
	for (let r of t) n >= r.length ? n -= r.length : (await rp(e, n ? r.subarray(n) : r), n = 0);
}, rp = async (e, t) => {
	for (;;) {
		let n = await e.write(t), r = ep(n?.bytesWritten, t);
		if (r === t.length) return;
		t = t.subarray(r);
	}
};
const ap = () => TypeError(`extract needs input or file`), op = async (e, t) => {
	let n = O(e), r = n.input ?? (n.file ? ea(n.fs, n.file, n.maxReadSize) : void 0);
	if (!r) throw ap();
	let [i, a] = t?.length ? q(t, n.filter) : [];
	i && (n.filter = i), await new df(n).extract(r), a?.(n);
};
const lm = 65536, um = (e, t = !1, n) => {
	let r, i, a = !1, o = !1, s, c, l = t ? new Uint8Array(lm) : void 0, u = 0, d = (t) => new Promise((n) => {
		s = n, e.write(t, () => n());
	}), f = async (e) => {
		u && await d(e.subarray(0, u)), u = 0;
	}, p = () => {
		o = !0, s?.(), c?.();
	}, m = () => {
		p(), e.destroy();
	};
	return e.pause(), e.on(`data`, (t) => {
		o || (n?.(t), n = void 0, a = !1, e.pause(), r.enqueue(t));
	}), e.on(`end`, () => {
		o || r.close();
	}), e.on(`error`, (e) => {
		r.error(e), i.error(e), p();
	}), e.on(`close`, p), {
		readable: new ReadableStream({
			start: (e) => {
				r = e;
			},
			pull: () => {
				a = !0, c?.(), e.resume();
			},
			cancel: (e) => {
				i.error(e), m();
			}
		}, { highWaterMark: 0 }),
		writable: new WritableStream({
			start: (e) => {
				i = e;
				let { signal: t } = e;
				t.addEventListener(`abort`, () => {
					r.error(t.reason), m();
				});
			},
			write: async (e) => {
				l ? (u + e.length > lm && await f(l), e.length > lm ? await d(e) : (l.set(e, u), u += e.length)) : await d(e), !a && !o && await new Promise((e) => c = e);
			},
			close: async () => {
				l && await f(l), await new Promise((t) => {
					s = t, e.end();
				});
			}
		})
	};
}, dm = (e) => e >= node_buffer.constants.MAX_LENGTH ? {} : { maxOutputLength: Math.max(1, Math.floor(e)) }, eh = (e, t, n, r, i) => ({
	...e,
	decompress: () => um(n({ chunkSize: 262144 })),
	compress: (e) => um(t(e), !0),
	decompressSync: (e, { maxOutputLength: t }) => {
		try {
			return i(e, dm(t));
		} catch (e) {
			throw e?.code === `ERR_BUFFER_TOO_LARGE` ? Error(`max decompression ratio exceeded: the output is larger than ${t} bytes`) : e;
		}
	},
	compressSync: r
}), th = (e) => {
	e[9] = 255;
}, nh = (e = node_zlib) => {
	let { createBrotliCompress: t, createBrotliDecompress: n, brotliCompressSync: r, brotliDecompressSync: a, createZstdCompress: o, createZstdDecompress: s, zstdCompressSync: c, zstdDecompressSync: l } = e, u = [{
		...eh({
			name: `gzip`,
			headLength: 2,
			detect: (e) => e[0] === 31 && e[1] === 139
		}, e.createGzip, e.createGunzip, e.gzipSync, e.gunzipSync),
		compress: ({ portable: t, ...n } = {}) => um(e.createGzip(n), !0, t ? th : void 0),
		compressSync: (t, { portable: n, ...r } = {}) => {
			let i = e.gzipSync(t, r);
			return n && th(i), i;
		}
	}];
	return t && n && r && a && u.push(eh({
		name: `brotli`,
		headLength: 0,
		detect: () => !1,
		extensions: [`.tar.br`, `.tbr`]
	}, t, n, r, a)), o && s && c && l && u.push(eh({
		name: `zstd`,
		headLength: 4,
		detect: (e) => e[0] === 40 && e[1] === 181 && e[2] === 47 && e[3] === 253
	}, o, s, c, l)), u;
}, Z = node_fs_promises, rh = process.platform === `win32` ? `win32` : `posix`, ih = nh(), $ = (e, t, r) => {
	let i = O(e);
	return i.fs ??= t, i.platform ??= rh, i.codecs = [...i.codecs ?? [], ...ih], r && (i.cwd = (0, node_path.resolve)(i.cwd ?? ``), i.processUid ??= process.getuid?.(), i.processGid ??= process.getgid?.(), i.processUname ??= process.env.USER, i.chmod && (i.processUmask ??= process.umask())), i;
}, lh = (e, t) => op($(e, Z, !0), t);
// src/codex/unpack.ts
const PIECE_BYTES = 4 * 2 ** 20;
const BARE_GZIP = Buffer.of(31, 139, 8, 0);
const BARE_GZIP_BYTES = 10;
const WANTED = /^package\/vendor\/[^/]+\/(?!codex-resources\/voice\/)/;
const STAGING = /^\.staging-(.*)-(\d+)-\w+$/;
const ABANDONED_MS = 36e5;
async function unpack(archive, integrity, folder, signal) {
	const cache = (0, node_path.dirname)((0, node_path.dirname)(folder));
	let staging;
	try {
		staging = createStaging(cache);
		const hash = (0, node_crypto.createHash)("sha512");
		const readAhead = new node_stream.PassThrough({ highWaterMark: 2 * PIECE_BYTES });
		const download = (0, node_stream_promises.pipeline)(archive, (chunks) => hashed(chunks, hash), readAhead, { signal });
		const extraction = extractFrom(readAhead, staging);
		const [downloaded, extracted] = await Promise.allSettled([download, extraction]);
		if (downloaded.status === "rejected") throw downloaded.reason;
		if (!integrity?.split(" ").includes(`sha512-${hash.digest("base64")}`)) throw new require_action.Failure("install", "The Codex package that was downloaded does not match its SHA-512 hash, so nothing was installed. Check the npm registry or mirror that this runner uses.");
		if (extracted.status === "rejected") throw extracted.reason;
		publish(staging, folder);
	} catch (error) {
		const { code = "" } = error;
		if (!/^E(ACCES|PERM|ROFS|NOSPC|NOTDIR)$/.test(code)) throw error;
		throw new require_action.Failure("install", `The tool cache ${cache} can't be written (${code}). Free some space, or set RUNNER_TOOL_CACHE to a folder that can.`);
	} finally {
		archive.destroy();
		if (staging) (0, node_fs.rmSync)(staging, {
			recursive: true,
			force: true
		});
	}
}
async function extractFrom(compressed, folder) {
	await (0, node_events.once)(compressed, "readable");
	const first = compressed.read() ?? Buffer.alloc(0);
	const isBare = first.length >= BARE_GZIP_BYTES && first.subarray(0, BARE_GZIP.length).equals(BARE_GZIP);
	const inflater = (isBare ? node_zlib.createInflateRaw : node_zlib.createGunzip)({ chunkSize: PIECE_BYTES });
	inflater.write(first.subarray(isBare ? BARE_GZIP_BYTES : 0));
	const feeding = (0, node_stream_promises.pipeline)(compressed.iterator({ destroyOnReturn: false }), inflater).catch(() => {});
	try {
		await lh({
			input: inflater,
			cwd: folder,
			strip: 3,
			strict: true,
			preserveOwner: false,
			filter: (path, entry) => entry.type === "File" && WANTED.test(path)
		});
	} finally {
		inflater.destroy();
		await feeding;
		compressed.resume();
	}
}
async function* hashed(chunks, hash) {
	for await (const chunk of chunks) {
		hash.update(chunk);
		yield chunk;
	}
}
function createStaging(cache) {
	(0, node_fs.mkdirSync)(cache, { recursive: true });
	for (const { name, path } of require_action.listFolder(cache)) {
		const [, host, pid] = STAGING.exec(name) ?? [];
		const age = () => Date.now() - ((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
		if (pid && (host === (0, node_os.hostname)() && !require_action.isRunning(Number(pid)) || age() > ABANDONED_MS)) (0, node_fs.rmSync)(path, {
			recursive: true,
			force: true
		});
	}
	return (0, node_fs.mkdtempSync)((0, node_path.join)(cache, `.staging-${(0, node_os.hostname)()}-${process.pid}-`));
}
function publish(staging, folder) {
	(0, node_fs.chmodSync)(staging, 493);
	(0, node_fs.mkdirSync)((0, node_path.dirname)(folder), { recursive: true });
	try {
		(0, node_fs.renameSync)(staging, folder);
	} catch (error) {
		if (!(0, node_fs.existsSync)((0, node_path.join)(folder, "codex-package.json"))) throw error;
	}
}
// src/codex/registry.ts
const PACKAGE = "@openai/codex";
var Registry = class {
	#step;
	#npm;
	constructor(step, npm) {
		this.#step = step;
		this.#npm = npm;
	}
	async resolve(wanted) {
		if (require_action.EXACT_VERSION.test(wanted)) return wanted;
		const { versions, tags } = await this.#directOrThroughNpm(async () => {
			const packument = JSON.parse(await require_octokit.readText(await this.#get(PACKAGE.replace("/", "%2f"))));
			return {
				versions: Object.keys(packument.versions),
				tags: packument["dist-tags"]
			};
		}, async () => {
			const view = await this.#view(PACKAGE, "versions", "dist-tags");
			return {
				versions: [view.versions].flat(),
				tags: view["dist-tags"]
			};
		});
		const releases = versions.filter((version) => !/-(linux|darwin|win32)-/.test(version));
		const version = Object.hasOwn(tags, wanted) ? tags[wanted] : (0, import_valid.default)(wanted) && (0, import_max_satisfying.default)(releases, wanted);
		if (!version || !require_action.EXACT_VERSION.test(version) || !require_action.isAtLeast(version, "0.133.0")) throw new require_action.Failure("install", `\`codex-version\`: "${wanted}" matches no release of Codex from ${require_action.OLDEST_VERSION} up. Leave it out to get the tested release.`);
		return version;
	}
	async download(version, integrity, folder) {
		const { signal, scratch } = this.#step;
		const start = Date.now();
		await this.#directOrThroughNpm(async () => {
			const dist = integrity ? { integrity } : JSON.parse(await require_octokit.readText(await this.#get(`${PACKAGE.replace("/", "%2f")}/${version}`))).dist;
			await unpack(await this.#get(dist.tarball ?? `${PACKAGE}/-/codex-${version}.tgz`), dist.integrity, folder, signal);
		}, async () => {
			const spec = `${PACKAGE}@${version}`;
			const expected = integrity ?? (await this.#view(spec, "dist", "name")).dist.integrity;
			const file = (0, node_path.join)(scratch, (0, node_path.basename)(await this.#npm.run("pack", spec)));
			await unpack((0, node_fs.createReadStream)(file), expected, folder, signal).finally(() => (0, node_fs.rmSync)(file));
		});
		require_action.info(`Installed Codex ${version} in ${require_action.formatDuration(Date.now() - start)}.`);
	}
	async #directOrThroughNpm(direct, throughNpm) {
		const { signal } = this.#step;
		const isTransient = (error) => !(error instanceof require_action.Failure || error instanceof PermanentHttpError);
		try {
			return await require_action.retry(direct, (error, failures) => isTransient(error) ? require_action.backoff(failures, 3) : void 0, signal);
		} catch (error) {
			signal.throwIfAborted();
			if (error instanceof require_action.Failure) throw error;
			require_action.info(`A plain request to the registry failed (${require_action.messageOf(error)}), so npm takes over.`);
			return throughNpm().catch((npmError) => {
				if (npmError instanceof require_action.Failure) throw npmError;
				throw new require_action.Failure("install", `Codex could not be downloaded: ${require_action.messageOf(error)}. Check \`codex-version\`, and that this runner can reach its npm registry (\`npm_config_registry\`).\n${require_action.messageOf(npmError)}`);
			});
		}
	}
	async #get(path) {
		let url = new URL(path, await this.#npm.registry);
		for (let hops = 0;; hops++) {
			const headers = { accept: path.endsWith("codex") ? "application/vnd.npm.install-v1+json, application/json" : "*/*" };
			const reply = await require_octokit.send(url, {
				headers,
				signal: this.#step.signal,
				idleMs: 3e4
			});
			if (reply.statusCode === 200) return reply;
			reply.resume();
			const isTransient = reply.statusCode >= 500 || reply.statusCode === 429;
			if (!reply.headers.location || hops === 5) throw new (isTransient ? Error : PermanentHttpError)(`${url.host} answered ${reply.statusCode} for ${url.pathname}`);
			url = new URL(reply.headers.location, url);
		}
	}
	async #view(spec, ...fields) {
		return [JSON.parse(await this.#npm.run("view", spec, ...fields, "--json"))].flat()[0];
	}
};
var PermanentHttpError = class extends Error {};
exports.Registry = Registry;

//# sourceMappingURL=registry.js.map