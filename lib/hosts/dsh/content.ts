// The host's messages and their blocks, as the input hooks read and write them.
import type { Sender } from '../../core/session/transcript.ts'
import type { Text } from '../../core/messages/message.ts'
import { say } from '../../core/messages/screening.ts'

/** Text, or something else, such as an image, that is passed on untouched. */
export interface Block {
  readonly type: string
  readonly text?: string
}

export interface Message {
  readonly id: string
  readonly role: string
  readonly content: readonly Block[]
  readonly source: { readonly kind: string; readonly [field: string]: unknown }
}

export const textOf = (content: readonly Block[]): string =>
  content.map(block => (block.type === 'text' ? block.text : '')).join('')

/** `content` with each stretch of text rewritten. Neighbouring blocks are joined first, as a marker could span them. */
export function mapText(content: readonly Block[], rewrite: (text: string) => string): Block[] {
  const joined: Block[] = []
  for (const block of content) {
    const previous = joined.at(-1)
    if (block.type !== 'text' || previous?.type !== 'text') joined.push(block)
    else joined[joined.length - 1] = { type: 'text', text: textOf([previous, block]) }
  }
  return joined.map(block => (block.type === 'text' ? { ...block, text: rewrite(textOf([block])) } : block))
}

/** What to call a message that is screened, and whether the host gives it to the model as instructions. */
export function screenedAs(from: Sender): { name: Text; kind?: 'instructions' } | undefined {
  if (from === 'agent') return { name: say('source.agent') }
  const isInstructions = from === 'instructions' || from === 'skill-catalog' || from === 'skill'
  return isInstructions ? { name: say(`source.${from}`), kind: 'instructions' } : undefined
}
