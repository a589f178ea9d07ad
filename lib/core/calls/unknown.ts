// Recognizes a reply that ends in call markup which no format can read: a broken call, or a format that we lack.
import { toolMeant } from './names.ts'
import { fenceAtEnd, type QuotingContext, QuotingTracker } from './quoting.ts'
import type { Tool } from './schema.ts'

const CALL_WORD =
  '(?:tools?[_▁ -]?(?:calls?|use|code|request|suffix)|function[_▁ -]?calls?|dsml|arg_value|end_action|action_end)'

/** A tag or token that only call markup ends in. */
const CLOSER = new RegExp(
  `(?:</parameter>\\s{0,8}</(?:invoke|function)>|<[^<>\\n]{0,30}${CALL_WORD}[^<>\\n]{0,30}>|\\[/${CALL_WORD}\\]|<\\|close\\|>(?:argument|call|tools)(?:<\\|sep\\|>)?)$`,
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
    `(?:^|\\[)${NAME}\\((?:\\w+ ?=|\\{")`,
  ]
    // Lookaheads let one match start inside another.
    .map(pattern => `(?=${pattern})`)
    .join('|'),
  'gim',
)

/** Each candidate costs a reading of the text before it. */
const MAX_CANDIDATES = 8

function contextAfter(text: string): QuotingContext {
  const quoting = new QuotingTracker()
  quoting.feed(text)
  return quoting.context()
}

/** Whether markup after `lead` stands by itself. "For example:" introduces the whole of the next paragraph. */
const isApart = (lead: string): boolean =>
  contextAfter(lead) === 'apart' && contextAfter(lead.slice(0, lead.lastIndexOf('\n\n') + 1)) !== 'quoted'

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
  return !isNamed && isApart(before + trimmed.slice(0, first)) ? first : undefined
}

/** Where the call markup that `text` ends in starts. `before` is the reply's text in earlier blocks. */
export function unknownCallAtEnd(text: string, before: string, tools: readonly Tool[]): number | undefined {
  // A sentence may end in a bracket too, but not in a bracket after a quote or another bracket.
  if (!/(?:<[^<>\n]{1,200}>|["'\]})\d\n]\s*[}\])]|(?:rue|alse)\s*[})])\s*$/.test(text.slice(-240))) return undefined
  const offsets: number[] = []
  for (const match of text.matchAll(CALLEE)) {
    if (toolMeant(match.slice(1).find(Boolean) ?? '', tools)) offsets.push(match.index)
    if (offsets.length === MAX_CANDIDATES) break
  }
  return offsets.find(offset => isApart(before + text.slice(0, offset))) ?? closerAtEnd(text, before)
}

/** The text before the code fence that ends a reply, if that fence begins with the JSON of a call to one of the tools. */
export function leadOfFencedCall(text: string, tools: readonly Tool[]): string | undefined {
  const { lead, block = '' } = fenceAtEnd(text) ?? {}
  const [, body = ''] = /^```(?:json)?\s+(?:\[\s*)?(\{[^]{0,200})/.exec(block) ?? []
  const [first] = body.matchAll(CALLEE)
  return first?.index === 0 && toolMeant(first[1] ?? '', tools) ? lead : undefined
}
