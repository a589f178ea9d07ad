// How dsh's model adapters differ: in the failures that they report, and in what they need to send a thought back.
import type { LoggedFailure } from '../../../core/session/transcript.ts'
import type { ReplayEntry, ReplayState, Request } from '../stream/chunks.ts'

const BROKEN = ['STREAM_CLOSED', 'MALFORMED_RESPONSE', 'NETWORK_ERROR', 'INSUFFICIENT_SYSTEM_RESOURCE', 'ERROR']

/** Whether a stream broke off. A refused login, quota or request has another code, and would only be refused again. */
export function isBroken(failure?: LoggedFailure): boolean {
  // pi-ai has no code for a finish reason that it does not know, or for an event that is not JSON.
  const isPiAi = /finish_reason: (?:network_error|insufficient_system_resource|error)\b|is not valid JSON|in JSON at/
  return failure?.code === 'PI_AI_ERROR' ? isPiAi.test(failure.message) : BROKEN.includes(failure?.code ?? '')
}

/** From 0.2, DeepSeek's adapter fails a response that arrived whole if a call's arguments are not a JSON object. */
export const isOnlyBadArguments = (failure?: LoggedFailure): boolean =>
  failure?.code === 'MALFORMED_RESPONSE' && /tool input is invalid JSON|expected a JSON object/.test(failure.message)

/** Providers whose Chat Completions API wants earlier thoughts back, in `reasoning_content`. Others may refuse that field. */
const KEEPS_THOUGHTS = /deepseek|minimax|moonshot|kimi|zai|zhipu|mimo/i

/** The replay entry for a block that the core added. On Chat Completions, pi-ai's signature names the thought's field. */
export function replayEntry(type: string, state: ReplayState, { provider = '', messages = [] }: Request): ReplayEntry {
  if (type !== 'reasoning' || state.response?.api !== 'openai-completions') return { type }
  const earlier = messages.flatMap(({ source }) => (source?.provider === provider && source.replayState?.blocks) || [])
  const known = [...earlier, ...(state.blocks ?? [])].findLast(block => block.thinkingSignature)?.thinkingSignature
  const thinkingSignature = known ?? (KEEPS_THOUGHTS.test(provider) ? 'reasoning_content' : undefined)
  return thinkingSignature ? { type, thinkingSignature } : { type }
}
