import { describe, expect, test } from 'vitest'
import { CLEAN_CODE, CONTAMINATED_CODE } from '../../scripts/rig/incident.mts'
import { anthropicMessages } from '../../scripts/rig/protocols.mts'
import { say } from '../../scripts/rig/replies.mts'
import { tokens, writeCall } from '../../scripts/rig/tokens.mts'
import { writeAsText } from '../../scripts/rig/written-calls.mts'
import { LEAK, loggedText, REJECTED, REMOVED } from '../support/contamination.ts'
import { openaiResponses } from '../support/other-protocols.ts'
import { failureOf, runHost } from '../support/real-host.ts'

// Each reads, from a request, the model's first reply and the tool's answer, and checks that they belong together.

function responsesExchange({ input }) {
  const [message, call, result] = input.slice(-3)
  // The items keep the provider's ids only if the host's replay state survived the rewrite.
  expect(message).toMatchObject({ type: 'message', role: 'assistant', id: 'msg_1_0' })
  expect(call).toMatchObject({ type: 'function_call', id: 'fc_1_1', call_id: 'call_1_1', name: 'write' })
  expect(result).toMatchObject({ type: 'function_call_output', call_id: 'call_1_1' })
  return { text: message.content[0].text, args: JSON.parse(call.arguments), result: result.output }
}

function anthropicExchange({ messages }) {
  const [assistant, user] = messages.slice(-2)
  const call = { type: 'tool_use', id: 'toolu_1_1', name: 'write' }
  expect(assistant).toMatchObject({ role: 'assistant', content: [{ type: 'text' }, call] })
  expect(user).toMatchObject({ role: 'user', content: [{ type: 'tool_result', tool_use_id: call.id }] })
  return { text: assistant.content[0].text, args: assistant.content[1].input, result: user.content[0].content }
}

const leakyReply = [...say(tokens(`Writing it. ${LEAK}`)), ...writeCall('total.js', CONTAMINATED_CODE)]

describe.each([
  ['OpenAI Responses', 'openai-responses', openaiResponses({ deltas: true }), responsesExchange],
  ['OpenAI Responses without deltas', 'openai-responses', openaiResponses({ deltas: false }), responsesExchange],
  ['Anthropic Messages', 'anthropic-messages', anthropicMessages, anthropicExchange],
])('%s', (_, api, protocol, exchangeIn) => {
  const patch = baseURL => [
    {
      id: 'llm-pi-ai',
      config: { providers: { gateway: { api, baseURL, apiKeyEnv: 'DEEPSEEK_API_KEY', models: [{ id: 'large' }] } } },
    },
    { id: 'agent-default-model', config: { provider: 'gateway', model: 'large' } },
  ]

  /** Runs the leaky reply in a mode that rewrites, and checks what both such modes promise. */
  async function rewrittenBy(mode) {
    const config = { mode, hardBlockRareScripts: false }
    const run = await runHost({ protocol, patch, config, script: [leakyReply, say('Done.')] })
    expect(run).toMatchObject({ exitCode: 0, stdout: 'Done.\n' })
    expect(JSON.stringify(run.requests)).not.toMatch(REMOVED)
    expect(loggedText(run)).not.toMatch(REMOVED)
    const exchange = exchangeIn(run.requests[1].sent)
    expect(exchange.text).toMatch(/^Writing it\. \[FILTERED:1\]/)
    return { ...exchange, file: run.file('total.js') }
  }

  test('blocks the incident', async () => {
    const run = await runHost({ protocol, patch, script: [writeCall('total.js', CONTAMINATED_CODE)] })
    expect(failureOf(run)).toMatch(/^RESPONSE_FILTERED: .*U\+0E24.* write \(total\.js\) from gateway\/large/)
    expect(run.file('total.js')).toBeUndefined()
    expect(run.requests).toHaveLength(1)
  })

  test('strips it, and sends the model what was written', async () => {
    const { args, file } = await rewrittenBy('strip')
    expect(file).toContain(CLEAN_CODE)
    expect(args).toEqual({ file_path: 'total.js', content: file })
  })

  test('recovers a call written as text, and sends it back as a native one', async () => {
    const script = [
      say(tokens(`Writing it.\n${writeAsText('total.js', CLEAN_CODE)}`)),
      say(writeAsText('b.js', 'b')),
      say('Done.'),
    ]
    const run = await runHost({ protocol, patch, config: { recoverCalls: true }, script })
    expect(run).toMatchObject({ exitCode: 0, stdout: 'Done.\n' })
    expect([run.file('total.js'), run.file('b.js')]).toEqual([CLEAN_CODE, 'b'])
    const sent = JSON.stringify(run.requests[2].sent)
    expect(sent).toMatch(/"type":"(?:function_call|tool_use)".*"type":"(?:function_call_output|tool_result)"/)
    // No markup goes back, nor an empty text block, which providers refuse.
    if (api === 'openai-responses') expect(sent).toContain('"id":"msg_1_0"')
    else expect(sent).not.toContain('"text":""')
    expect(sent).not.toContain('DSML')
  })

  test('rejects it, and sends the model the reason', async () => {
    const { args, result, file } = await rewrittenBy('reject')
    expect(file).toBeUndefined()
    expect(args).toEqual({ $rejected: 'dsh-injection-filter', reason: expect.any(String) })
    expect(result).toMatch(REJECTED)
  })
})
