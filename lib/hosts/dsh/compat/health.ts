// Notices when the host is not the one that the plugin was written for. A renamed hook throws nothing: it is just never
// called. So each hook is compared with the session log, which shows that the hook's moment has come and gone.
import fs from 'node:fs'
import { createRequire } from 'node:module'
import * as v from 'valibot'
import { PLUGIN } from '../../../core/messages/endings.ts'
import { say, TESTED_HOSTS } from '../../../core/messages/host.ts'
import type { Context, HostSession, SessionEvent } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { serviceOf } from '../services.ts'

/**
 * For each hook: the part of its `args` that the plugin cannot work without, and as `proof` a log event that the host
 * writes only after it has called the hook.
 */
function expectations(): Record<string, Record<'args' | 'proof', v.GenericSchema>> {
  const logged = (type: string, data: v.GenericSchema = v.unknown()) => v.object({ type: v.literal(type), data })
  const list = v.array(v.unknown())
  const next = v.function()
  const agent = v.object({ session: v.object({ id: v.string() }) })
  const call = v.object({ name: v.string(), arguments: v.unknown() })
  const reply = logged('assistant/message')
  // A call that was refused or cancelled may skip the hooks. Older logs wrap the result in a block.
  const succeeded = v.object({ isError: v.literal(false) })
  const result = logged(
    'tool/result',
    v.object({ message: v.union([succeeded, v.object({ content: v.tuple([succeeded]) })]) }),
  )
  return {
    'llm/stream': { args: v.tuple([v.object({ model: v.string(), messages: list }), next]), proof: reply },
    'agent/pre-step': { args: v.tuple([v.object({ agent, messages: list }), next]), proof: reply },
    'agent/request': { args: v.tuple([v.object({ agent }), next]), proof: reply },
    'system-prompt/assemble': { args: v.tuple([v.object({}), v.unknown(), next]), proof: reply },
    'tools/pre-execute': { args: v.tuple([call, next]), proof: result },
    'tools/execute': { args: v.tuple([call, next]), proof: result },
    'tools/post-execute': { args: v.tuple([call, v.object({ content: list }), next]), proof: result },
  }
}

/** The field that carries the content of each type of chunk. */
const CHUNK_FIELDS: Record<string, string> = {
  'block-start': 'blockType',
  'text-delta': 'text',
  'reasoning-delta': 'text',
  'tool-call-delta': 'argumentsDelta',
  'block-end': 'block',
  usage: 'usage',
  finish: 'reason',
}

/** A host does not change while it runs, so a hook is watched only this many times and then costs nothing. */
const CALLS_WATCHED = 20

async function* watchChunks(chunks: AsyncIterable<unknown>, onUnknown: () => void): AsyncGenerator<unknown> {
  for await (const chunk of chunks) {
    const fields = Object(chunk) as Record<string, unknown>
    const content = CHUNK_FIELDS[String(fields.type)]
    if (content === undefined || !(content in fields)) onUnknown()
    yield chunk
  }
}

const isStream = (value: unknown): value is AsyncIterable<unknown> => Symbol.asyncIterator in Object(value)

/** The version of the package that started dsh, or an empty string. */
function hostVersion(ctx: Context): string {
  const profile = serviceOf(ctx, 'profileContext')
  try {
    const fromHost = createRequire(profile?.installAnchor ?? fs.realpathSync(process.argv[1] ?? ''))
    return v.parse(v.object({ version: v.string() }), fromHost('@deepseek-ai/dsh-app-boot/package.json')).version
  } catch {
    return ''
  }
}

function watchHooks(ctx: Context, report: (hook: string, kind: 'silent' | 'changed') => void): void {
  const expected = Object.entries(expectations())
  const calls = new Map<string, number>()

  for (const [hook, { args: shape }] of expected) {
    const watch = (...args: unknown[]): unknown => {
      calls.set(hook, (calls.get(hook) ?? 0) + 1)
      if (calls.get(hook) === CALLS_WATCHED) stop()
      if (!v.is(shape, args)) report(hook, 'changed')
      const next = args.at(-1)
      const outcome: unknown = typeof next === 'function' ? next() : undefined
      return isStream(outcome) ? watchChunks(outcome, () => report(hook, 'changed')) : outcome
    }
    const stop = ctx.on(hook, watch, { prepend: true }) as () => void
  }

  // A turn that began before the plugin was loaded proves nothing.
  const watchedSessions = new WeakSet<HostSession>()
  ctx.on('session/event', (session: HostSession, event?: SessionEvent) => {
    if (event?.type === 'turn/start') watchedSessions.add(session)
    if (!watchedSessions.has(session)) return
    for (const [hook, { proof }] of expected) if (!calls.has(hook) && v.is(proof, event)) report(hook, 'silent')
  })
}

/** Tells the page and `status` about an untested host, and about hooks that it never calls or has changed. */
export function mountHealth(ctx: Context, runtime: Runtime): void {
  // Without the loader, the plugin is in some other program's Cordis context, and there is no dsh to check.
  if (!ctx.get('loader')) return

  const version = hostVersion(ctx)
  if (!TESTED_HOSTS.includes(version)) {
    const note = (): void => void runtime.faults.add('dsh', version, 'untested')
    note()
    // Faults expire, and this one holds for as long as the host is used.
    ctx.on('agent/status', note)
  }

  watchHooks(ctx, (where, kind) => {
    const text = say(kind, { where })
    const { count } = runtime.faults.add(where, text.en, kind)
    if (count === 1) runtime.print(`${PLUGIN}: ${text[runtime.language()]}`)
  })
}
