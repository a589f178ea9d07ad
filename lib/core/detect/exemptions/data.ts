// Text that holds oddities on purpose: tables, patterns, tests and recordings.
import { inRecording, inTestFile, syntaxOf } from '../conditions/file-type.ts'
import { inString } from '../conditions/place.ts'
import { after, all, before, either, talkOf } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'

/** Minified code or a table of strings. Vocabularies and code pages hold every oddity there is. */
export const inTable: Condition = site => {
  if (syntaxOf(site.scanned.situation) === 'prose') return false
  const line = before(site, 240) + after(site)
  if (line.length > 300) return (/["'`]/.test(line) || !line.includes(' ')) && line.split(' ').length < line.length / 12
  const lines = site.view.split('\n')
  const entries = lines.filter(other => /^\s*(?:\+ )?["'`[].*["'`\]] ?[,+]?\s*$/.test(other.slice(0, 80)))
  // The members of a JSON object look the same, but are ordinary text.
  const listed = entries.filter(entry => !/^\s*"[\w@$][\w./ -]*": ?"/.test(entry))
  return listed.length > 8 && listed.length > lines.length * 0.75
}

/** A search for a fault has to spell it. */
const inSearch: Condition = site =>
  /\b(?:e?grep|rg|sed|tr|perl|replace(?:All)?|sub|match|includes|contains)\b/.test(before(site, 120)) && inString(site)

export const inCharacterClass: Condition = site => {
  const [left, right] = [/\[[^\]\s]*$/.exec(before(site, 120))?.[0], /^[^[\s]*\]/.exec(after(site))?.[0]]
  // Brackets also hold an index or a key.
  return Boolean(left && right && !/^\[["']\w/.test(left) && (inString(site) || /\S-\S|[^\0-~]/.test(left + right)))
}

export const inTest = either(
  inTestFile,
  talkOf(/\b(?:assert|expect\(|fixture|require\.Equal)|\b(?:it|test|describe)\(|\btest_|\.should\b/i),
)

export const inTestString = all(inString, inTest)

/** Where any character may stand. */
export const inCharacterData = either(inRecording, inTable, inSearch, inCharacterClass)
