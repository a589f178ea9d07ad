// The proxy with 200 streams at once, from a model that takes 500 ms for its first token and 20 ms for each after it.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { TOOLS } from '../evaluate/call-cases.mts'
import { type Reply, startModel } from '../rig/model.mts'
import { startProxy } from '../rig/proxy.mts'
import { say } from '../rig/replies.mts'
import { tokens } from '../rig/tokens.mts'
import { median, type Row } from './measure.mts'
import { ASCII_CODE, ENGLISH_PROSE } from './samples.mts'

const STREAMS = 200
const ROUNDS = 4

/** The streams begin this far apart. Each lasts longer than it takes all of them to begin. */
const STAGGER_MS = 20
const REPLY = [{ wait: 500 }, ...say(tokens(ENGLISH_PROSE.slice(0, 1500))).flatMap(token => [token, { wait: 20 }])]

const BODY = JSON.stringify({
  model: 'm',
  stream: true,
  tools: TOOLS.map(tool => ({ type: 'function', function: tool })),
  messages: [
    { role: 'system', content: ASCII_CODE.slice(0, 50_000) },
    { role: 'user', content: 'Explain it.' },
  ],
})

/** Reads one whole stream, and gives the milliseconds to its first text. */
async function firstToken(url: string): Promise<number> {
  const start = performance.now()
  const request = http.request(`${url}/chat/completions`, { method: 'POST' }).end(BODY)
  const [answer] = (await once(request, 'response')) as [IncomingMessage]
  let [first, last] = [0, '']
  for await (const piece of answer) {
    last = String(piece)
    if (!first && last.includes('"content"')) first = performance.now() - start
  }
  if (!last.includes('[DONE]')) throw new Error(`a stream ended in ${last}`)
  return first
}

const crowd = async (url: string): Promise<number> =>
  median(
    await Promise.all(Array.from({ length: STREAMS }, (_, at) => sleep(at * STAGGER_MS).then(() => firstToken(url)))),
  )

const megabytesOf = (pid: number): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024

export async function run(): Promise<Row[]> {
  const model = await startModel({ script: Array<Reply>(3 * ROUNDS * STREAMS).fill(REPLY) })
  const proxy = await startProxy(model.url)
  try {
    const [alone, together, memory]: [number[], number[], number[]] = [[], [], []]
    for (let round = 0; round < ROUNDS; round++) {
      together.push((await crowd(proxy.url)) / (await crowd(model.url)))
      memory.push(megabytesOf(proxy.pid))
      const [through = NaN, direct = NaN] = await Promise.all([firstToken(proxy.url), firstToken(model.url)])
      alone.push(through / direct)
    }
    const [, second = NaN] = memory
    return [
      { name: 'time to first token, one stream: over going direct', value: median(alone), unit: 'x', limit: 1.05 },
      {
        name: `time to first token, ${STREAMS} streams: over going direct`,
        value: median(together),
        unit: 'x',
        limit: 1.05,
      },
      { name: `memory after ${2 * STREAMS} streams`, value: second, unit: 'MB' },
      {
        name: `memory after ${ROUNDS * STREAMS}: over that`,
        value: (memory.at(-1) ?? NaN) / second,
        unit: 'x',
        limit: 1.25,
      },
    ]
  } finally {
    await Promise.all([proxy.close(), model.close()])
  }
}
