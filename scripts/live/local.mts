// `npm run live -- --local`: the real dsh on a small real model, and what the plugin does to that model's long replies.
import plugin from '../../index.js'
import { findPython } from '../bootstrap/python.mjs'
import { runDsh } from '../rig/dsh.mts'
import { drain, replay, response, withPlugin } from '../rig/hostless.mts'
import { installCurrentHost, newestHost } from '../rig/hosts.mts'
import { writeOverlay } from '../rig/overlay.mts'
import { createSandbox } from '../rig/sandbox.mts'
import { type Generation, GENERATIONS_FILE, MAX_TOKENS, sampleGenerations } from './generations.mts'
import { CONTEXT_WINDOW, LOCAL_MODEL, withLocalModel } from './local-model.mts'

const TASKS = ['Create total.js with a function that adds up prices.', '请详细说明如何设计和实现用户登录功能。']

/** Only the file tools are left, so that the prompt fits the model's context. */
const UNUSED_ROWS = [
  'session-title-llm plan-mode tool-bash tool-pwsh tool-jobs tool-fs-search tool-skill tool-todo tool-goal tool-web',
  'tool-workflow tool-subagent tool-subagent-fork tool-subagent-control tool-subagent-list-agents',
].flatMap(line => line.split(' '))

const actionsIn = (log: string): string[] => Array.from(log.matchAll(/"action":"(\w+)"/g), match => match[1] ?? '')

async function runTask(baseURL: string, task: string, isProtected: boolean): Promise<string> {
  const sandbox = await createSandbox({ host: newestHost(), plugin: isProtected ? undefined : false })
  try {
    const models = [{ id: LOCAL_MODEL, contextWindow: CONTEXT_WINDOW, maxTokens: MAX_TOKENS }]
    const local = { api: 'openai-completions', baseURL, apiKeyEnv: 'DEEPSEEK_API_KEY', models }
    const patch = [
      { id: 'llm-pi-ai', config: { providers: { local } } },
      { id: 'agent-default-model', config: { provider: 'local', model: LOCAL_MODEL } },
      ...UNUSED_ROWS.map(id => ({ id, disabled: true })),
    ]
    const overlay = writeOverlay(sandbox, { config: isProtected ? plugin.PRESETS.balanced : undefined, patch })
    const args = ['--profile', 'headless', '--patch', overlay, task]
    const { exitCode, stdout, stderr } = await runDsh(args, sandbox, { timeoutMs: 30 * 60_000 })
    const failure = /^dsh: [A-Z_]+:.{0,100}/m.exec(stderr)?.[0]
    return [`exit code ${exitCode}`, `${stdout.length} characters`, ...actionsIn(stderr), failure]
      .filter(Boolean)
      .join(', ')
  } finally {
    sandbox.cleanup()
  }
}

async function showTasks(): Promise<void> {
  console.log(`dsh ${newestHost().version} on ${LOCAL_MODEL}:`)
  await withLocalModel({ slots: 1, context: CONTEXT_WINDOW }, async url => {
    for (const task of TASKS) {
      console.log(`  ${task}`)
      console.log(`    with Balanced       ${await runTask(url, task, true)}`)
      console.log(`    without the plugin  ${await runTask(url, task, false)}`)
    }
  })
}

const PHRASE_TOKENS = 8
const TAIL_TOKENS = 256
const REPEATED_SHARE = 0.9

/** A label that owes nothing to the plugin: the reply hit the limit, and nearly every phrase of its end came before. */
function loopsToLimit({ deltas, finish }: Generation): boolean {
  const phrases = deltas.map((_, at) => deltas.slice(at, at + PHRASE_TOKENS).join('')).slice(0, -PHRASE_TOKENS)
  const isRepeated = phrases.map((phrase, at) => phrases.indexOf(phrase) < at).slice(-TAIL_TOKENS)
  return finish === 'length' && isRepeated.filter(Boolean).length >= REPEATED_SHARE * TAIL_TOKENS
}

interface JudgedGeneration extends Generation {
  /** Its line in the file. */
  line: number
  loops: boolean
  /** How many tokens had been read when the plugin cut it. */
  cutAt?: number
  /** What the plugin did, apart from continuing a reply that reached the limit. */
  actions: string[]
}

function judge(generations: Generation[]): Promise<JudgedGeneration[]> {
  return withPlugin(plugin.PRESETS.balanced, async hooks => {
    const judged: JudgedGeneration[] = []
    for (const [index, generation] of generations.entries()) {
      let read = 0
      async function* counted() {
        for await (const chunk of replay(response(generation.deltas))) {
          if (chunk.type === 'text-delta') read++
          const hitLimit = chunk.type === 'finish' && generation.finish === 'length'
          yield hitLimit ? { ...chunk, reason: { kind: 'max-tokens' } } : chunk
        }
      }
      const lines = await hooks.logOf(() => drain(hooks.stream(counted(), generation.prompt)))
      const cutAt = lines.some(line => line.includes('"rule":"LOOP"')) ? read : undefined
      judged.push({
        ...generation,
        line: index + 1,
        loops: loopsToLimit(generation),
        cutAt,
        actions: actionsIn(lines.filter(line => !line.includes('"token-limit"')).join('\n')),
      })
    }
    return judged
  })
}

async function showGenerations(generations: Generation[]): Promise<void> {
  const judged = await judge(generations)
  const linesOf = (some: JudgedGeneration[]): string => `${some.length} [${some.map(({ line }) => line).join(' ')}]`
  console.log(`\nReplies of up to ${MAX_TOKENS} tokens. Numbers in brackets are lines of ${GENERATIONS_FILE}`)
  for (const temperature of new Set(judged.map(one => one.temperature))) {
    const all = judged.filter(one => one.temperature === temperature)
    const looping = all.filter(one => one.loops)
    const cuts = looping.flatMap(one => one.cutAt ?? []).sort((a, b) => a - b)
    console.log(`  temperature ${temperature}: ${all.length} replies, of which ${looping.length} loop until the limit`)
    console.log(`    cut: ${cuts.length}, after a median of ${cuts[cuts.length >> 1] ?? '-'} tokens`)
    console.log(`    of those, only at the limit: ${looping.filter(one => one.cutAt === one.deltas.length).length}`)
    console.log(`    not cut: ${linesOf(looping.filter(one => one.cutAt === undefined))}`)
    console.log(
      `    others touched: ${linesOf(all.filter(one => !one.loops && (one.cutAt || one.actions.length > 0)))}`,
    )
  }
}

export async function showLocal(): Promise<void> {
  if (findPython()) installCurrentHost()
  await showTasks()
  await showGenerations(await sampleGenerations())
}
