// The exported `scanText`: the judge's findings for one text, in a shape that programs can rely on.
import type { Text } from '../messages/message.ts'
import { afterRequest } from '../session/conversation.ts'
import { parseRow } from '../settings/check.ts'
import { policyOf } from '../settings/policy.ts'
import { CFG, type Settings } from '../settings/settings.ts'
import { quote } from '../text/escape.ts'
import { isJsonObject } from '../text/json-value.ts'
import type { Action } from './action.ts'
import { judge } from './judge.ts'

export interface ScanOptions {
  /** `contextual` by default. */
  ruleSet?: 'classic' | 'contextual'
  /** 100 by default. */
  minScore?: number
  extraKeywords?: readonly string[]
  disabledRules?: readonly string[]
  allowedWords?: readonly string[]
  /** Whether the text is a reply, or what a tool would write. `tool` by default if `file` is given. */
  surface?: 'text' | 'tool'
  /** The path that the text would be written to, from the project's root. */
  file?: string
  /** What the user asked for. */
  user?: string
  /** The text that this one replaces, if it is an edit. */
  replaced?: string
  /** All that the file held. */
  before?: string
  /** Also gives the hits that were excused. */
  explain?: boolean
}

export interface ScanFinding {
  /** The rule's id. */
  rule: string
  family: string
  weight: number
  /** The score of the hits that this one adds up with. */
  score: number
  /** Offsets in UTF-16 code units; `end` is exclusive. */
  start: number
  end: number
  /** Set if the evidence is so weak that the plugin would only log it. */
  weak?: true
}

export interface ScanResult {
  /** The highest score of a finding, or 0. */
  score: number
  findings: ScanFinding[]
  /** With `explain`: each hit that did not count, and why. */
  excused?: { rule: string; start: number; end: number; why: Text & { code: string } }[]
}

function refuse(name: string, value: unknown, allowed: string): never {
  throw new TypeError(`scanText: ${name} is ${quote(value)}. Expected ${allowed}.`)
}

let last: { key: string; settings: Settings } | undefined

/** The settings that a scan takes, over the defaults. The same ones give the same object, which is compiled once. */
function settingsFor(given: ScanOptions): Settings {
  const { ruleSet, minScore, extraKeywords, disabledRules, allowedWords } = parseRow({
    ...given,
    ruleSet: given.ruleSet ?? 'contextual',
  })
  const taken = { ruleSet, minScore, extraKeywords, disabledRules, allowedWords }
  const key = JSON.stringify(taken)
  if (last?.key !== key) last = { key, settings: { ...CFG, ...taken, hardBlockRareScripts: false } }
  return last.settings
}

/**
 * Finds leaks in `text`, with the contextual rules unless told otherwise, and never with Track A. A whole set of
 * settings will do for `options`; an unknown key or a bad value throws.
 */
export function scanText(text: string, options: ScanOptions = {}): ScanResult {
  if (typeof text !== 'string') refuse('text', text, 'a string')
  if (!isJsonObject(options as unknown)) refuse('options', options, 'an object')
  const { file, user, replaced, before, explain, surface = file === undefined ? 'text' : 'tool', ...settings } = options
  if (surface !== 'text' && surface !== 'tool') refuse('surface', surface, '"text" or "tool"')
  if (explain !== undefined && typeof explain !== 'boolean') refuse('explain', explain, 'true or false')
  for (const [name, value] of Object.entries({ file, user, replaced, before })) {
    if (value !== undefined && typeof value !== 'string') refuse(name, value, 'a string')
  }
  const action: Action =
    surface === 'text'
      ? { kind: 'say', channel: 'reply', text }
      : { kind: 'write', path: file, after: text, fragment: replaced !== undefined, replaced, before }
  // With no previous content given, the text is taken for a file as it stands, and not for a change to one.
  const stored = before === undefined && replaced === undefined
  const verdict = judge([action], afterRequest(user), policyOf(settingsFor(settings)), { explain, stored })
  const all = verdict.findings.flatMap(({ hits, score, weak }) =>
    hits.map(({ rule: { id, family, weight }, start, end }): ScanFinding => {
      return { rule: id, family, weight, score, start, end, ...(weak && { weak }) }
    }),
  )
  // Several triggers of one rule can lead to the same hit.
  const distinct = new Map(all.map(finding => [`${finding.rule} ${finding.start} ${finding.end}`, finding]))
  const findings = [...distinct.values()].sort((a, b) => a.start - b.start)
  const excused = verdict.excused.map(({ rule, start, end, why }) => ({ rule: rule.id, start, end, why }))
  return {
    score: findings.reduce((most, { score }) => Math.max(most, score), 0),
    findings,
    ...(explain && { excused }),
  }
}
