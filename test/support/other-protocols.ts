// OpenAI Responses for the scripted model, as the host's pi-ai adapter reads it.
import { namedEvent as event, type Protocol } from '../../scripts/rig/protocols.mts'

/** Runs of text, and of one call's arguments, as `{tool, pieces}`. A block ends before the next starts. */
function blocksOf(fragments) {
  const blocks = []
  for (const { tool, call, text, args } of fragments) {
    if (blocks.length === 0 || blocks.at(-1).call !== call) blocks.push({ tool, call, pieces: [] })
    blocks.at(-1).pieces.push(text ?? args)
  }
  return blocks
}

/** With `deltas: false`, each item arrives only when it is done, as some gateways send it. */
export const openaiResponses = ({ deltas }): Protocol => ({
  path: '/responses',
  *events(fragments, serial) {
    const response = { id: `resp_${serial}` }
    yield event('response.created', { response })
    for (const [output_index, { tool, pieces }] of blocksOf(fragments).entries()) {
      const id = `${serial}_${output_index}`
      const item = text =>
        tool
          ? { type: 'function_call', id: `fc_${id}`, call_id: `call_${id}`, name: tool, arguments: text }
          : { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] }
      const type = tool ? 'response.function_call_arguments.delta' : 'response.output_text.delta'
      yield event('response.output_item.added', { output_index, item: item('') })
      if (deltas) yield* pieces.map(delta => event(type, { output_index, delta }))
      yield event('response.output_item.done', { output_index, item: item(pieces.join('')) })
    }
    const usage = { input_tokens: 100, output_tokens: fragments.length }
    yield event('response.completed', { response: { ...response, status: 'completed', usage } })
  },
})
