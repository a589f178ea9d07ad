// The reasons that a verdict gives. They never quote the leak, since the model would read it again.
import { type Message, sentences, type Text } from '../messages/message.ts'
import { say } from '../messages/tracks.ts'
import type { Rule } from '../detect/rule.ts'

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
