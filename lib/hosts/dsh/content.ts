// Reads and rewrites the content of the host's messages, calls and results.
import type { Call } from '../../core/calls/schema.ts'
import type { HostBlock, ToolExecution } from './dsh.ts'

export const textOf = (content: readonly HostBlock[]): string =>
  content.map(block => (block.type === 'text' ? block.text : '')).join('')

/** `content` with each stretch of text rewritten. Neighbouring blocks are joined first, as a marker could span them. */
export function mapText(content: readonly HostBlock[], rewrite: (text: string) => string): HostBlock[] {
  const joined: HostBlock[] = []
  for (const block of content) {
    const previous = joined.at(-1)
    if (block.type !== 'text' || previous?.type !== 'text') joined.push(block)
    else joined[joined.length - 1] = { type: 'text', text: textOf([previous, block]) }
  }
  return joined.map(block => (block.type === 'text' ? { ...block, text: rewrite(textOf([block])) } : block))
}

const calls = new WeakMap<ToolExecution, Call>()

/** The same object before and after the call runs, so that the core works out its effects once. */
export function callOf(exec: ToolExecution): Call {
  const call = calls.get(exec) ?? { id: exec.callId, name: exec.name, arguments: JSON.stringify(exec.arguments ?? {}) }
  calls.set(exec, call)
  return call
}
