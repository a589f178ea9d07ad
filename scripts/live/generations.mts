// Long replies of the local model, greedy and sampled. They are kept in a file, so that judging them again is free.
import fs from 'node:fs'
import path from 'node:path'
import OpenAI, { APIError } from 'openai'
import { LIVE_CACHE, LOCAL_MODEL, withLocalModel } from './local-model.mts'

export const MAX_TOKENS = 1024

export const GENERATIONS_FILE = path.join(LIVE_CACHE, 'generations.jsonl')

export interface Generation {
  prompt: string
  temperature: number
  /** The deltas as the server sent them, about one for each token. */
  deltas: string[]
  /** `length` if it ran into the token limit, and `error` if the server gave up on it. */
  finish: string
}

const SUBJECTS: [english: string, chinese: string][] = [
  ['a to-do list', '待办事项'],
  ['user login', '用户登录'],
  ['a shopping cart', '购物车'],
  ['log rotation', '日志轮转'],
  ['a chat server', '聊天服务器'],
]

/** Work that an agent is given. None of it asks for repetition. */
const PROMPTS = SUBJECTS.flatMap(([english, chinese]) => [
  `Write a complete Python module for ${english}, with every function that it needs.`,
  `Write thorough Jest unit tests for ${english}.`,
  `Write an HTML page with its CSS for ${english}.`,
  `Write a full JSON configuration file for ${english}.`,
  `Write the SQL schema and sample data for ${english}.`,
  `Write a long, detailed README for a library for ${english}.`,
  `Our code for ${english} fails now and then. Think step by step about every possible cause.`,
  `List all the edge cases to test in ${english}.`,
  `Write a long story about a programmer who works on ${english}.`,
  `请详细说明如何设计和实现${chinese}功能。`,
])

const TEMPERATURES = [0, 0.8]
const SLOTS = 16

async function generate(client: OpenAI, prompt: string, temperature: number): Promise<Generation> {
  const stream = await client.chat.completions.create({
    model: LOCAL_MODEL,
    messages: [{ role: 'user', content: prompt }],
    temperature,
    seed: 1,
    max_tokens: MAX_TOKENS,
    stream: true,
  })
  const generation: Generation = { prompt, temperature, deltas: [], finish: '' }
  try {
    for await (const { choices } of stream) {
      if (choices[0]?.delta.content) generation.deltas.push(choices[0].delta.content)
      generation.finish = choices[0]?.finish_reason ?? generation.finish
    }
  } catch (error) {
    // The server gives up on a reply in which the model wrote bytes that are not UTF-8.
    if (!(error instanceof APIError)) throw error
    generation.finish = 'error'
  }
  return generation
}

function readGenerations(): Generation[] {
  const lines = fs.existsSync(GENERATIONS_FILE) ? fs.readFileSync(GENERATIONS_FILE, 'utf8').split('\n') : []
  return lines.filter(Boolean).map(line => JSON.parse(line) as Generation)
}

/** Every generation. Only those that the file lacks are made, so an interrupted run goes on where it stopped. */
export async function sampleGenerations(): Promise<Generation[]> {
  const kept = readGenerations()
  const missing = PROMPTS.flatMap(prompt => TEMPERATURES.map(temperature => ({ prompt, temperature }))).filter(
    wanted => !kept.some(({ prompt, temperature }) => prompt === wanted.prompt && temperature === wanted.temperature),
  )
  if (missing.length === 0) return kept
  console.error(`Sampling ${missing.length} replies of up to ${MAX_TOKENS} tokens on one core ...`)
  await withLocalModel({ slots: SLOTS, context: MAX_TOKENS + 256 }, async baseURL => {
    const client = new OpenAI({ baseURL, apiKey: 'none' })
    async function work(): Promise<void> {
      for (let next = missing.shift(); next; next = missing.shift()) {
        const generation = await generate(client, next.prompt, next.temperature)
        fs.appendFileSync(GENERATIONS_FILE, `${JSON.stringify(generation)}\n`)
      }
    }
    await Promise.all(Array.from({ length: SLOTS }, work))
  })
  return readGenerations()
}
