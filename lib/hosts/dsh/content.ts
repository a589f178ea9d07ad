// The host's messages and their blocks, as the input hooks read and write them.
import type { Session } from '../../core/session/session.ts'
import type { Text } from '../../core/messages/message.ts'
import { say } from '../../core/messages/screening.ts'
import { isSubagentReport } from './compat/messages.ts'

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

/** A subagent's prompt counts as the user's too, but a model wrote it, unless it came from the web page. */
export const isTyped = ({ source }: Message, session: Session): boolean =>
  source.kind === 'user' && (!session.isSubagent || 'rpcId' in source)

/** What to call a message that is screened, and whether the host gives it to the model as instructions. */
export function screenedAs({ source: { kind } }: Message): { name: Text; kind?: 'instructions' } | undefined {
  if (isSubagentReport(kind)) return { name: say('source.report') }
  const isInstructions = kind === 'agent-instructions' || kind === 'skill-catalog' || kind === 'skill-invocation'
  return isInstructions ? { name: say(`source.${kind}`), kind: 'instructions' } : undefined
}
