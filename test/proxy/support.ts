// One proxy for a file's tests, in front of an upstream that each test scripts.
import { once } from 'node:events'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import OpenAI from 'openai'
import { afterAll, beforeAll } from 'vitest'
import { TOOLS } from '../../scripts/evaluate/call-cases.mts'
import { startProxy } from '../../scripts/rig/proxy.mts'
import { pieces } from '../../scripts/rig/replies.mts'
import { SECRET } from '../support/command.ts'

const tools = TOOLS.map(tool => ({ type: 'function', function: tool }))
export const USAGE = { prompt_tokens: 10, completion_tokens: 2, prompt_tokens_details: { cached_tokens: 4 } }

export const event = chunk => `data: ${JSON.stringify({ id: 'r', object: 'chat.completion.chunk', ...chunk })}\n\n`
export const delta = (fields, finish_reason = null) => event({ choices: [{ index: 0, delta: fields, finish_reason }] })
export const sse = response => response.writeHead(200, { 'content-type': 'text/event-stream' })

/** A reply, streamed or plain as the request asks. A call is `[name, arguments]`. */
export function reply({ content = '', calls = [], finish = calls.length > 0 ? 'tool_calls' : 'stop' }) {
  const tool_calls = calls.map(([name, args], index) => {
    const written = typeof args === 'string' ? args : JSON.stringify(args)
    return {
      index,
      id: `call_${Math.random().toString(36).slice(2)}`,
      type: 'function',
      function: { name, arguments: written },
    }
  })
  return (response, { body }) => {
    if (!body.stream) {
      const message = { role: 'assistant', content: content || null, ...(calls.length > 0 && { tool_calls }) }
      const whole = {
        id: 'r',
        object: 'chat.completion',
        choices: [{ index: 0, message, finish_reason: finish }],
        usage: USAGE,
      }
      return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(whole))
    }
    const deltas = [
      { role: 'assistant' },
      ...pieces(content, 12).map(piece => ({ content: piece })),
      ...tool_calls.map(call => ({ tool_calls: [call] })),
    ]
    sse(response).end(
      `${deltas.map(fields => delta(fields)).join('')}${delta({}, finish)}${event({ choices: [], usage: USAGE })}data: [DONE]\n\n`,
    )
  }
}

export function useProxy(args = []) {
  const rig = { requests: [], script: [], proxy: undefined, openai: undefined }
  const upstream = http.createServer(async (request, response) => {
    const raw = await text(request)
    const sent = { url: request.url, headers: request.headers, raw, body: raw.startsWith('{') ? JSON.parse(raw) : {} }
    const answer = rig.script[rig.requests.push(sent) - 1] ?? rig.script.at(-1)
    await answer(response, sent)
  })
  beforeAll(async () => {
    await once(upstream.listen(0, '127.0.0.1'), 'listening')
    rig.proxy = await startProxy(`http://127.0.0.1:${upstream.address().port}/v1`, args)
    rig.openai = new OpenAI({ baseURL: rig.proxy.url, apiKey: SECRET, maxRetries: 0 })
  })
  afterAll(async () => {
    await rig.proxy.close()
    upstream.close().closeAllConnections()
  })
  return Object.assign(rig, {
    /** The upstream's answers from now on. The last one is repeated. */
    answer: (...script) => void Object.assign(rig, { script, requests: [] }),
    /** The response as the `openai` SDK puts it together. */
    ask(stream, request = {}) {
      const body = { model: 'm', messages: [{ role: 'user', content: 'Create a.txt.' }], tools, ...request }
      const { completions } = rig.openai.chat
      return stream ? completions.stream(body).finalChatCompletion() : completions.create(body)
    },
  })
}
