// Text that holds odd characters or markers on purpose: tables, search patterns, tests and recordings.
import { inRecording, inTestFile, syntaxOf } from '../conditions/file-type.ts'
import { inCode, inString } from '../conditions/place.ts'
import { askedAbout, inRequest } from '../conditions/request.ts'
import { after, all, before, either, nearbyText, not } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'
import { inAnyFence } from './quoted.ts'

/** Minified code or a table of strings. Vocabularies and code pages hold every oddity there is. */
export const inTable: Condition = site => {
  if (syntaxOf(site.scanned.context) === 'prose') return false
  const line = before(site, 240) + after(site)
  if (line.length > 300) return (/["'`]/.test(line) || !line.includes(' ')) && line.split(' ').length < line.length / 12
  const lines = site.view.split('\n')
  const entries = lines.filter(other => /^\s*(?:\+ )?["'`[].*["'`\]] ?[,+]?\s*$/.test(other.slice(0, 80)))
  // The members of a JSON object look the same, but are ordinary text.
  const listed = entries.filter(entry => !/^\s*"[\w@$][\w./ -]*": ?"/.test(entry))
  return listed.length > 8 && listed.length > lines.length * 0.75
}

/** In the pattern of a search or a replacement, which has to spell out what it looks for. */
const inSearch: Condition = site =>
  /\b(?:e?grep|rg|sed|tr|perl|replace(?:All)?|sub|match|includes|contains)\b/.test(before(site, 120)) && inString(site)

export const inCharacterClass: Condition = site => {
  const [left, right] = [/\[[^\]\s]*$/.exec(before(site, 120))?.[0], /^[^[\s]*\]/.exec(after(site))?.[0]]
  // Brackets also hold an index or a key.
  return Boolean(left && right && !/^\[["']\w/.test(left) && (inString(site) || /\S-\S|[^\0-~]/.test(left + right)))
}

export const inTest = either(
  inTestFile,
  nearbyText(/\b(?:assert|expect\(|fixture|require\.Equal)|\b(?:it|test|describe)\(|\btest_|\.should\b/i),
)

export const inTestString = all(inString, inTest)

/** In a recording, a table, a search pattern or a character class, where any character may stand. */
export const inCharacterData = either(inRecording, inTable, inSearch, inCharacterClass)

const IN_A_ROW = 20
const RUN = new RegExp(`[^\\0-\\x7f]{${IN_A_ROW},}`, 'g')
/** Chinese prose also seldom repeats a character, but only a table stays within this many code points (one radical). */
const RADICAL = 512

const isHan = (unit: number): boolean => unit >= 0x4e00 && unit <= 0x9fff

function holdsList(run: string): boolean {
  let listed: number[] = []
  for (let at = 0; at < run.length && listed.length < IN_A_ROW; at++) {
    const unit = run.charCodeAt(at)
    if (listed.includes(unit) || (isHan(unit) && Math.abs(unit - (listed[0] ?? unit)) > RADICAL)) listed = []
    listed.push(unit)
  }
  return listed.length === IN_A_ROW
}

/** In a code page table, which lists each character once. Ordinary text soon repeats one. */
export const inCodePage: Condition = site => {
  // The replacement character stands for each place that the page leaves empty.
  const line = (before(site, 160) + after(site)).replaceAll('\ufffd', '')
  return (line.match(RUN) ?? []).some(holdsList)
}

/** An odd character in data or in a test's string is there on purpose. */
export const onPurpose = either(inCharacterData, inTestString)

/** Nearby text about `topic` exempts an odd character in a string, a comment or prose, but never in the code itself. */
export const discussing = (topic: RegExp): Condition => all(nearbyText(topic), either(not(inCode), inAnyFence))

/** The same for a request that is about one of `topics`, or that has the character itself. */
export const requesting = (...topics: RegExp[]): Condition => all(either(askedAbout(...topics), inRequest), not(inCode))
