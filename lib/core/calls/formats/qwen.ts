import { type CallFormat, GAP, NAME } from '../format.ts'
import { taggedGrammar } from '../grammars.ts'

const tags = {
  // Llama has the same tag, with JSON after it.
  call: `<function=${NAME}>(?!${GAP}\\{)`,
  endCall: '</function>',
  argument: '<parameter=([^<>\\n]{1,80})>',
  endArgument: '</parameter>',
}

/** The template puts a value on lines of its own. Those two line breaks are not part of it, and any others are. */
function withoutFrame(value: string): string {
  const [lineBreak] = /^\r?\n/.exec(value) ?? []
  if (!lineBreak) return value
  const rest = value.slice(lineBreak.length)
  return rest.endsWith(lineBreak) ? rest.slice(0, -lineBreak.length) : rest
}

/** The XML of Qwen3-Coder and Qwen 3.5, which Step 3.5, Nemotron 3 and others have taken over. */
export const QWEN: CallFormat = {
  name: 'Qwen',
  markers: {
    opening: ['<tool_call>', '<function='],
    other: ['<parameter=', '</parameter>', '</function>', '</tool_call>'],
  },
  example: '<tool_call>\n<function=read>\n<parameter=file_path>\na.md\n</parameter>\n</function>\n</tool_call>',
  ...taggedGrammar(
    { ...tags, value: text => [withoutFrame(text), 'python'] },
    { open: '<tool_call>', close: '</tool_call>' },
  ),
}

/** Seed's template has Qwen's tags, but puts no line breaks round a value. */
export const SEED: CallFormat = {
  name: 'Seed',
  markers: { opening: ['<seed:tool_call>'], other: ['</seed:tool_call>'] },
  example: '<seed:tool_call>\n<function=read>\n<parameter=file_path>a.md</parameter>\n</function>\n</seed:tool_call>',
  read: taggedGrammar(
    { ...tags, value: text => [text, 'python'] },
    { open: '<seed:tool_call>', close: '</seed:tool_call>' },
  ).read,
  opens: `<seed:tool_call>${GAP}${tags.call}`,
}
