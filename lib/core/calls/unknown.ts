// Recognizes a reply that ends in call markup which no format can read: a broken call, or a format that we lack.
import { toolMeant } from './names.ts'
import { QuotingTracker } from './quoting.ts'
import type { Tool } from './schema.ts'

const CALL_WORD =
  '(?:tools?[_▁ -]?(?:calls?|use|code|request|suffix)|function[_▁ -]?calls?|dsml|arg_value|end_action|action_end)'

/** A tag or token that only call markup ends in. */
const CLOSER = new RegExp(
  `(?:<[^<>\\n]{0,30}${CALL_WORD}[^<>\\n]{0,30}>|\\[/${CALL_WORD}\\]|<\\|close\\|>\\w+(?:<\\|sep\\|>)?)$`,
  'i',
)

const NAME = '([\\w.-]{1,80})'
const NAME_KEY = '"(?:name|tool|tool_name|function|action|recipient_name)"'
const ARGUMENTS_KEY = '"(?:arguments|args|parameters|params|input|action_input|tool_input)"'

/** The ways in which markup names the tool that it calls. Each has the name as its one group. */
const CALLEE = new RegExp(
  [
    `\\{\\s{0,32}(?:"\\w{1,16}": ?"[\\w-]{0,40}",\\s{0,32}){0,2}${NAME_KEY} ?: ?"${NAME}",\\s{0,32}${ARGUMENTS_KEY} ?:`,
    `<[^<>\\n]{0,30}(?:tool|function|invoke|call)[^<>\\n]{0,30}?(?:name ?= ?["']|[=:]|>[\\s[{"]{0,8}(?:<\\w*name>)?)${NAME}`,
    `^<${NAME}(?:>\\s{0,32}(?:<\\w+>|\\{)| \\w+=")`,
    `^\\[?(?:tool[ _]call|call(?:ing|ed)(?: tool)?|action|调用工具) ?[:：] ?${NAME}\\s{0,8}(?:[({]|with |action input)`,
    `^\\[?${NAME}\\((?:\\w+ ?=|\\{")`,
  ].join('|'),
  'gim',
)

/** The first offset among `offsets`, which are in order, that is not in a quotation, an example or a thought. */
function firstApart(text: string, before: string, offsets: readonly number[]): number | undefined {
  const quoting = new QuotingTracker()
  quoting.feed(before)
  return offsets.find((offset, at) => {
    quoting.feed(text.slice(offsets[at - 1] ?? 0, offset))
    return quoting.context() === 'apart'
  })
}

/** Where the closing tag of a call starts, if the text ends in one that is not being quoted. */
export function closerAtEnd(text: string, before: string): number | undefined {
  const trimmed = text.trimEnd()
  const [closer] = CLOSER.exec(trimmed.slice(-100)) ?? []
  if (!closer) return undefined
  const start = trimmed.length - closer.length
  // A sentence may end in a tag that it speaks of. Chinese puts no space before it.
  const line =
    trimmed
      .slice(Math.max(0, start - 400), start)
      .split('\n')
      .at(-1) ?? ''
  const isNamed = /[\p{sc=Han}:：]\s*$/u.test(line) && !/[<{]/.test(line)
  // Markup that began in a quotation is still in it, whatever lies between.
  const opener = trimmed.lastIndexOf('\n\n', start) + 1
  const first = opener + trimmed.slice(opener).search(/<|\[[A-Z/]/)
  const isApart = (offset: number): boolean => firstApart(trimmed, before, [offset]) !== undefined
  return !isNamed && isApart(first) ? first : undefined
}

/** Where the call markup that `text` ends in starts. `before` is the reply's text in earlier blocks. */
export function unknownCallAtEnd(text: string, before: string, tools: readonly Tool[]): number | undefined {
  // A sentence may end in a bracket too, but not in a bracket after a quote or another bracket.
  if (!/(?:<[^<>\n]{1,200}>|["'\]})\d\n]\s*[}\])]|(?:rue|alse)\s*[})])\s*$/.test(text.slice(-240))) return undefined
  const offsets: number[] = []
  for (const match of text.matchAll(CALLEE)) {
    if (toolMeant(match.slice(1).find(Boolean) ?? '', tools)) offsets.push(match.index)
    if (offsets.length === 64) break
  }
  return firstApart(text, before, offsets) ?? closerAtEnd(text, before)
}
