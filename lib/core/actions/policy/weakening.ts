// Which changes of settings leave less protection than there was.
import { say } from '../../messages/guard.ts'
import type { Message } from '../../messages/message.ts'
import type { ScoredFinding } from '../../records/log.ts'
import type { Settings } from '../../settings/settings.ts'
import { quote } from '../../text/escape.ts'
import { sampleAround } from '../../text/sample.ts'

type Test<Value> = (before: Value, after: Value) => boolean

const turnedOff: Test<boolean> = (before, after) => before && !after
const gained: Test<readonly unknown[]> = (before, after) => {
  const had = new Set(before.map(item => JSON.stringify(item)))
  return after.some(item => !had.has(JSON.stringify(item)))
}
const lost: Test<readonly unknown[]> = (before, after) => gained(after, before)
/** For the `applyTo` lists, where an empty list means every provider or model. */
const narrowed: Test<readonly string[]> = (before, after) =>
  after.length > 0 && (before.length === 0 || lost(before, after))
const lowered =
  (...ladder: string[]): Test<string> =>
  (before, after) =>
    ladder.indexOf(after) < ladder.indexOf(before)
const never = (): boolean => false

/** Every setting is here, so that a new one cannot be forgotten. */
const WEAKER: { readonly [Key in keyof Settings]: Test<Settings[Key]> } = {
  enabled: turnedOff,
  hardBlockRareScripts: turnedOff,
  allowedScripts: gained,
  checkReasoning: turnedOff,
  mode: lowered('audit', 'strip', 'reject'),
  minScore: (before, after) => after > before,
  applyToProviders: narrowed,
  applyToModels: narrowed,
  skipProviders: gained,
  skipModels: gained,
  extraKeywords: lost,
  disabledRules: gained,
  maxScanLen: (before, after) => (after || Infinity) < (before || Infinity),
  maxSampleLen: never,
  recordMaxLen: never,
  maxResamples: never,
  maxRecords: never,
  ruleSet: lowered('classic', 'contextual'),
  ignorePaths: gained,
  screenToolResults: turnedOff,
  defenses: (before, after) =>
    (['system', 'toolResult', 'user'] as const).some(hook => after[hook].length < before[hook].length),
  untrustedTools: lost,
  auditFile: turnedOff,
  recoverCalls: never,
  stopLoops: turnedOff,
  resumeTurns: never,
  maxRetries: never,
  guardActions: lowered('off', 'ask', 'deny'),
  allowedHosts: gained,
  allowedWords: gained,
  language: never,
}

export function weakenedKeys(before: Settings, after: Settings): (keyof Settings)[] {
  const rejectsLeaks = ({ ruleSet, mode }: Settings): boolean => ruleSet === 'contextual' && mode === 'reject'
  // Going from Strict to Balanced gives up the hard block for rules that catch more.
  const traded = rejectsLeaks(after) && !rejectsLeaks(before) ? 'hardBlockRareScripts' : undefined
  const isWeaker = <Key extends keyof Settings>(key: Key): boolean => WEAKER[key](before[key], after[key])
  return (Object.keys(WEAKER) as (keyof Settings)[]).filter(key => key !== traded && isWeaker(key))
}

const MAX_SAMPLE = 400

/** The record for a change of settings, if it weakens the filter. Anyone may have made an edit of the file. */
export function weakeningOf(
  before: Settings,
  after: Settings,
  isFileEdit = false,
): (ScoredFinding & { reason: Message }) | undefined {
  const keys = weakenedKeys(before, after)
  if (keys.length === 0) return undefined
  const changes = keys.map(key => `${key}: ${quote(before[key])} -> ${quote(after[key])}`).join('; ')
  return {
    action: 'weakened',
    rules: [{ id: 'settings-weakened', family: 'GUARD' }],
    reason: {
      ...say(isFileEdit ? 'settings-weakened' : 'settings-relaxed', { keys: keys.join(', ') }),
      code: 'settings-weakened',
    },
    ...sampleAround(changes, { start: 0, end: changes.length }, MAX_SAMPLE),
  }
}
