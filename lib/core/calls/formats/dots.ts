import { type CallFormat, GAP } from '../format.ts'
import { invokeTags, taggedGrammar } from '../grammars.ts'

const envelope = { open: '<dots_function_call>', close: '</dots_function_call>' }

/** rednote's dots models put `invoke` elements in their own envelope. */
export const DOTS: CallFormat = {
  name: 'dots',
  markers: { opening: [envelope.open], other: [envelope.close] },
  example: `${envelope.open}<invoke name="read"><parameter name="file_path">a.md</parameter></invoke>${envelope.close}`,
  opens: `${envelope.open}${GAP}<invoke name=`,
  read: taggedGrammar(invokeTags('<', '</'), envelope).read,
}
