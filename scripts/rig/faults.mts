// Plays a fault of a model or gateway in the real headless dsh, and says whether the user got what they wanted.
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { REPOSITORY } from './dsh.mts'
import { runHeadless } from './headless.mts'
import { OLDEST_HOST, type TestHost } from './hosts.mts'
import { type ModelRequest, type Reply, startModel } from './model.mts'
import { anthropicMessages, chatCompletions, type Protocol, type RequestBody } from './protocols.mts'
import { callTool, type Fragment, pieces, say, think } from './replies.mts'
import { createSandbox, type Sandbox } from './sandbox.mts'

/** One piece of a reply. `delta` is sent as it is, and `end` drops the connection before the stream is complete. */
interface Step {
  text?: string
  reasoning?: string
  call?: { name: string; args: object | string; id?: string; index?: number }
  delta?: object
  finish?: string
  end?: 'close'
}

/**
 * The model sends `first`, then `reply` up to `repeat` times, then `good`. It says "Done." once all the calls of a
 * reply have worked, unless it is `stubborn`.
 */
export interface FaultCase {
  id: string
  kind: string
  task?: string
  files?: Record<string, string>
  first?: Step[]
  reply: Step[]
  repeat?: number
  stubborn?: boolean
  good?: Step[]
  /** The files that are added (by default a.txt), the most requests, and a pattern that the last request must match. */
  want: { files?: Record<string, string>; exit?: number; requests?: number; stdout?: string; told?: string }
}

export const FAULTS = fs
  .readFileSync(path.join(REPOSITORY, 'test/fixtures/faults.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line) as FaultCase)

export interface Route {
  host: TestHost
  adapter: 'deepseek' | 'pi-ai'
  /** The plugin row's config. Without it, the plugin is not installed. */
  config?: object
  /** Starts something between dsh and the model, such as the proxy. */
  via?(modelUrl: string): Promise<{ url: string; close(): unknown }>
}

const speaksMessages = ({ host, adapter }: Route): boolean => host !== OLDEST_HOST && adapter === 'deepseek'

/** Messages has no way to say what some gateways do to Chat Completions. */
export const canPlay = (fault: FaultCase, route: Route): boolean =>
  !speaksMessages(route) ||
  fault.reply.every(({ delta, call, finish }) => !delta && call?.id === undefined && finish !== 'network_error')

const textOf = (args: object | string): string => (typeof args === 'string' ? args : JSON.stringify(args))

function* asChatCompletions(steps: Step[], serial: number): Generator<string> {
  const event = (delta: object, finish_reason?: string): string =>
    `data: ${JSON.stringify({ id: `r${serial}`, choices: [{ index: 0, delta, finish_reason }] })}\n\n`
  for (const { text = '', reasoning = '', call, delta, finish, end } of steps) {
    yield* pieces(text, 12).map(content => event({ content }))
    yield* pieces(reasoning, 12).map(reasoning_content => event({ reasoning_content }))
    if (call) {
      const { name, args, index = 0, id = `c${serial}_${index}` } = call
      yield event({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] })
      yield* pieces(textOf(args), 24).map(piece => event({ tool_calls: [{ index, function: { arguments: piece } }] }))
    }
    if (delta) yield event(delta)
    if (finish) yield event({}, finish)
    if (end) return
  }
  if (!steps.some(step => step.finish))
    yield event({}, steps.some(step => step.call ?? step.delta) ? 'tool_calls' : 'stop')
  yield 'data: [DONE]\n\n'
}

function asMessages(steps: Step[], serial: number): ReturnType<Protocol['events']> {
  const fragments = steps.flatMap(({ text = '', reasoning = '', call, finish }): Fragment[] => [
    ...say(pieces(text, 12)),
    ...think(pieces(reasoning, 12)),
    ...(call ? callTool(call.name, textOf(call.args), call.index) : []),
    ...(finish === 'length' ? [{ finish } as const] : []),
  ])
  return [...anthropicMessages.events(fragments, serial)].slice(0, steps.some(step => step.end) ? -1 : undefined)
}

/** Why a strict server would answer 400 to this history. */
function refusalOf({ messages }: RequestBody): string | undefined {
  type SentCall = { id?: string; function: { name?: string; arguments: string } }
  const ids = new Set<string>()
  for (const call of messages.flatMap(message => (message.tool_calls ?? []) as SentCall[])) {
    if (!call.function.name) return 'empty tool name'
    if (!call.id || ids.has(call.id)) return 'empty or repeated call id'
    ids.add(call.id)
    try {
      JSON.parse(call.function.arguments)
    } catch {
      return 'arguments are not JSON'
    }
  }
  return undefined
}

const WRITE: Step[] = [{ call: { name: 'write', args: { file_path: 'a.txt', content: 'hello\n' } } }]

function scriptOf({ first, reply, repeat = 1, stubborn, good = WRITE }: FaultCase): Reply[] {
  let sent = 0
  function next({ messages }: RequestBody, requests: ModelRequest[]): Step[] {
    if (first && requests.length === 1) return first
    const latest = messages.slice(messages.findLastIndex(message => message.role === 'assistant'))
    const results = latest.filter(message => message.role === 'tool')
    const isAfterFirst = first && messages.filter(message => message.role === 'assistant').length === 1
    const hasWorked =
      !isAfterFirst &&
      results.length > 0 &&
      results.every(({ content }) => !JSON.stringify(content).startsWith('"Error'))
    if (sent >= repeat || (hasWorked && !stubborn)) return hasWorked ? [{ text: 'Done.' }] : good
    sent++
    return reply
  }
  const answer: Reply = (body, requests) => {
    const message = refusalOf(body)
    // The protocols below take these steps in place of fragments.
    return message ? { status: 400, body: { error: { message } } } : (next(body, requests) as Fragment[])
  }
  return Array<Reply>(100).fill(answer)
}

function filesIn(sandbox: Sandbox): Record<string, string | undefined> {
  const entries = fs
    .readdirSync(sandbox.workspace, { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile())
  const names = entries.map(entry => path.relative(sandbox.workspace, path.join(entry.parentPath, entry.name)))
  return Object.fromEntries(names.map(name => [name.replaceAll(path.sep, '/'), sandbox.file(name)]))
}

/** What differs from the case's `want`; nothing, if it holds. */
export async function playFault(fault: FaultCase, route: Route): Promise<string[]> {
  const { host, adapter, config, via } = route
  const [wire, events] = speaksMessages(route) ? [anthropicMessages, asMessages] : [chatCompletions, asChatCompletions]
  const protocol: Protocol = { ...wire, events: (steps, serial) => events(steps as Step[], serial) }
  const model = await startModel({ script: scriptOf(fault), protocol })
  const between = await via?.(model.url)
  const sandbox = await createSandbox({ host, files: fault.files, plugin: config ? undefined : false })
  try {
    const baseURL = between?.url ?? model.url
    const gateway = { api: 'openai-completions', baseURL, apiKeyEnv: 'DEEPSEEK_API_KEY', models: [{ id: 'large' }] }
    const patch = [
      { id: 'llm-pi-ai', config: { providers: { gateway } } },
      { id: 'agent-default-model', config: { provider: 'gateway', model: 'large' } },
    ].filter(() => adapter === 'pi-ai')
    // The current host's shell sandbox needs bubblewrap, which a test machine may lack.
    const isUnsandboxed = host !== OLDEST_HOST && JSON.stringify(fault.reply).includes('bash')
    const env = { DEEPSEEK_BASE_URL: baseURL, ...(isUnsandboxed && { DSH_PERMISSION_MODE: 'danger-full-access' }) }
    const { exitCode, stdout } = await runHeadless(sandbox, {
      task: fault.task,
      config,
      patch,
      env,
      invariants: config !== undefined,
    })
    const { files = { 'a.txt': 'hello\n' }, exit = 0, requests = Infinity, told = '', ...want } = fault.want
    const lastRequest = JSON.stringify(model.requests.at(-1)?.body.messages.slice(-3))
    return [
      !isDeepStrictEqual(filesIn(sandbox), { ...fault.files, ...files }) &&
        `files ${JSON.stringify(filesIn(sandbox)).slice(0, 160)}`,
      exitCode !== exit && `exit ${exitCode}`,
      model.requests.length > requests && `${model.requests.length} requests`,
      stdout.trim() !== (want.stdout ?? stdout.trim()) && `stdout ${JSON.stringify(stdout.slice(0, 80))}`,
      !new RegExp(told).test(lastRequest) && `not told ${told}`,
    ].filter(difference => difference !== false)
  } finally {
    sandbox.cleanup()
    await Promise.all([between?.close(), model.close()])
  }
}
