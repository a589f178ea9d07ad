// The reasons that a verdict gives. Track B's never quote the leak, since the model would read it again.
import type { Rule } from '../detect/rule.ts'
import type { Ending } from '../messages/endings.ts'
import { type Message, sentences, type Text } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import type { Origin, Place, ScriptFinding } from '../records/log.ts'
import type { Report } from '../records/reporter.ts'
import { codePointLabel, escapeUnsafe } from '../text/escape.ts'
import { head, sampleAround } from '../text/sample.ts'
import { scriptOf } from '../text/scripts.ts'
import { maskSecrets } from '../text/secrets.ts'

/** Names the rules and the place, and describes the heaviest rule. */
export function leakReason(rules: readonly Rule[], score: number, where: Text, detail?: Text): Message {
  const sorted = rules.slice().sort((a, b) => b.weight - a.weight)
  const ids = sorted.map(rule => rule.id).join(', ')
  const reason = say('leak', {
    count: sorted.length,
    rules: ids,
    where,
    score,
    description: sorted[0]?.description ?? '',
  })
  return { ...reason, ...sentences(reason, detail) }
}

/** What a block of text is called. For a title or a compaction, the text is no reply. */
export function nameOfText(kind: 'text' | 'reasoning', purpose?: string): Text {
  if (kind === 'reasoning') return say('in.reasoning')
  return say(purpose === 'session-title' || purpose === 'compaction' ? `in.${purpose}` : 'in.reply')
}

/** Where in an argument a hit is. The argument's name is the model's, so only a plain one is repeated. */
export function placeInArgument(name: string, before: string): Text {
  const lines = before.split('\n')
  const argument = /^[\w.-]{1,40}$/.test(name) ? name : { en: 'an argument', zh: '某个参数' }
  return say('in.argument', { argument, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 })
}

const short = (text: string): string =>
  escapeUnsafe(text.length > 120 ? `${head(maskSecrets(text), 120)}…` : maskSecrets(text))

export function argumentsOf({ toolName, file }: Place): Text {
  return say('in.arguments', { tool: short(toolName || 'a tool') + (file ? ` (${short(file)})` : '') })
}

/** The finding for the last character of `text`. What follows that would depend on how the stream was cut. */
export function strayFinding(
  text: string,
  where: Text,
  origin: Origin,
  sampleLength: number,
): Report<Omit<ScriptFinding, 'block'>> {
  const char = Array.from(text.slice(-2)).pop() ?? ''
  const point = char.codePointAt(0) ?? 0
  const script = scriptOf(point)
  // A blocked compaction would be tried again at every step, so it is only recorded.
  const action = origin.purpose === 'compaction' ? 'logged' : 'blocked'
  const character = escapeUnsafe(`"${char}" (${codePointLabel(point)}, script ${script})`)
  const route = escapeUnsafe(`${origin.provider}/${origin.model}`)
  const sample = sampleAround(text, { start: text.length - char.length, end: text.length }, sampleLength)
  return { ...sample, action, char, script, reason: say(`script.${action}`, { character, where, route }) }
}

/** The banner is one line, so its sample is shorter than a record's. */
const BANNER_SAMPLE = 80

/** What the user reads when Track A ends a turn at the last character of `text`. */
export function strayBanner(text: string, where: Text, origin: Origin): { reason: Message; ending: Ending } {
  const { reason, sample, script, char } = strayFinding(text, where, origin, BANNER_SAMPLE)
  return {
    reason: { ...reason, ...sentences(reason, say('script.remedy', { sample: escapeUnsafe(sample), script })) },
    ending: { code: 'script', facts: { script, codePoint: codePointLabel(char.codePointAt(0) ?? 0) } },
  }
}
