// What is said of a character that Track A does not allow.
import type { Ending } from '../messages/endings.ts'
import { type Message, sentences, type Text } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import type { Origin, Place, ScriptFinding } from '../records/log.ts'
import { codePointLabel, escapeUnsafe } from '../text/escape.ts'
import { head, sampleAround } from '../text/sample.ts'
import { scriptOf } from '../text/scripts.ts'
import { maskSecrets } from '../text/secrets.ts'

type StrayFinding = Omit<ScriptFinding, 'block'> & { reason: Message }

const short = (text: string): string =>
  escapeUnsafe(text.length > 120 ? `${head(maskSecrets(text), 120)}…` : maskSecrets(text))

export function argumentsOf({ toolName, file }: Place): Text {
  return say('in.arguments', { tool: short(toolName || 'a tool') + (file ? ` (${short(file)})` : '') })
}

/** The finding for the last character of `text`. What follows that would depend on how the stream was cut. */
export function strayFinding(text: string, where: Text, origin: Origin, sampleLength: number): StrayFinding {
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
