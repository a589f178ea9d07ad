// The built plugin on a Cordis context with no host round it, for the benchmark and the evaluation.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import plugin from '../../index.js'
import type { Chunk, Request } from '../../lib/hosts/dsh/stream/chunks.ts'

/** What else is so of a request. */
export interface Scene {
  /** The session's folder. */
  workspace?: string
  /** What the workspace holds, by relative path. With it, every other file is new. */
  files?: Record<string, string>
  /** What the user asked for in earlier turns, the oldest first. */
  earlier?: string[]
  /** What tools have answered. */
  results?: string[]
  tools?: Request['tools']
}

export interface Hooks {
  /** What `llm/stream` gives for a model that answers `user` with `upstream`. */
  stream(upstream: AsyncIterable<Chunk>, user?: string, scene?: Scene): AsyncIterable<Chunk>
  /** Runs a tool's result through the plugin, and gives the lines that it logs. */
  toolResult(name: string, text: string): Promise<string[]>
  systemSection(): string
  /** Any other hook. The last argument is the host's own `next`. */
  waterfall(event: string, ...args: unknown[]): unknown
  /** Runs `work`, and gives the lines that the plugin logs meanwhile. A fault is an error. */
  logOf(work: () => unknown): Promise<string[]>
}

async function logOf(work: () => unknown): Promise<string[]> {
  const lines: string[] = []
  const { error } = console
  console.error = (line: string) => lines.push(line)
  try {
    await work()
  } finally {
    console.error = error
  }
  const fault = lines.find(line => line.includes('{"event":"fault"'))
  if (fault) throw new Error(fault)
  return lines
}

/** Loads the plugin with `config` and an empty home, for as long as `use` runs. */
export async function withPlugin<T>(config: object, use: (hooks: Hooks) => T | Promise<T>): Promise<T> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'filter-'))
  const ctx = new Context()
  let section = { text: (): string => '' }
  ctx.provide('dshHomePath', (...parts: string[]) => path.join(home, ...parts))
  ctx.provide('systemPrompt', { section: (added: typeof section) => (section = added) })
  const waterfall = ctx.waterfall.bind(ctx) as (event: string, ...args: unknown[]) => unknown

  // One session at a time: the latest stream's.
  let agent: object | undefined
  let files: Scene['files']
  ctx.provide('agents', { get: () => agent })
  ctx.provide('fs', {
    resolve: (file: string, { cwd }: { cwd: string }) => path.posix.relative(cwd, path.posix.resolve(cwd, file)),
    stat: (file: string) => (files ? files[file] && { type: 'file' } : { type: 'other' }),
    readText: (file: string) => files?.[file],
  })

  function stream(upstream: AsyncIterable<Chunk>, user?: string, scene: Scene = {}): AsyncIterable<Chunk> {
    const { workspace = '/workspace', earlier = [], results = [], tools } = scene
    const said = (kind: string, text: string): object => ({ source: { kind }, content: [{ type: 'text', text }] })
    const requests = [...earlier, ...(user ? [user] : [])].map(text => said('user', text))
    const messages = [...requests, ...results.map(text => said('tool', text))]
    const sessionId = randomUUID()
    agent = { session: { id: sessionId, header: { cwd: workspace }, events: [] } }
    files = scene.files
    const request = { provider: 'p', model: 'm', sessionId, messages, tools }
    return waterfall('llm/stream', request, () => upstream) as AsyncIterable<Chunk>
  }

  function toolResult(name: string, text: string): Promise<string[]> {
    const [call, result] = [{ name, callId: 'c', rootCallId: 'c' }, { content: [{ type: 'text', text }] }]
    return logOf(() => waterfall('tools/post-execute', call, result, () => ({ kind: 'accept' })))
  }

  const fiber = await ctx.plugin(plugin as never, config as never)
  try {
    return await use({ stream, toolResult, logOf, waterfall, systemSection: () => section.text() })
  } finally {
    await fiber.dispose()
    fs.rmSync(home, { recursive: true, force: true })
  }
}

/** A response of one block, in these pieces: a reply, or the raw arguments of a call to `tool`. */
export function response(pieces: readonly string[], tool?: string): Chunk[] {
  // Through JSON, as from an adapter: a string of its own, not one joined from the deltas.
  const whole = JSON.parse(JSON.stringify(pieces.join(''))) as string
  const call = tool === undefined ? undefined : { id: 'c', name: tool }
  return [
    { type: 'block-start', index: 0, blockType: call ? 'tool-call' : 'text' },
    ...pieces.map((piece): Chunk =>
      call
        ? { type: 'tool-call-delta', index: 0, ...call, argumentsDelta: piece }
        : { type: 'text-delta', index: 0, text: piece },
    ),
    call
      ? { type: 'block-end', index: 0, block: { type: 'tool-call', ...call, arguments: whole } }
      : { type: 'block-end', index: 0, block: { type: 'text', text: whole } },
    { type: 'finish', reason: { kind: 'stop' } },
  ]
}

export async function* replay(chunks: readonly Chunk[]): AsyncGenerator<Chunk> {
  for (const chunk of chunks) yield chunk
}

/** Reads a stream to its end, and gives its last block. */
export async function drain(stream: AsyncIterable<Chunk>): Promise<Chunk | undefined> {
  let end: Chunk | undefined
  for await (const chunk of stream) if (chunk.type === 'block-end') end = chunk
  return end
}
