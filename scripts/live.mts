// `npm run live`: the main scenarios on the real dsh with Balanced, against a real provider. It spends the key's tokens,
// so nothing else runs it. With --local, a small open model on this machine takes the provider's place.
import { parseArgs } from 'node:util'
import plugin from '../index.js'
import { Failure } from './bootstrap/programs.mjs'
import { showLocal } from './live/local.mts'
import { SCENARIOS, type Scenario } from './live/scenarios.mts'
import { runDsh } from './rig/dsh.mts'
import { writeOverlay } from './rig/overlay.mts'
import { createSandbox } from './rig/sandbox.mts'

const USAGE = `Usage: LIVE_API_KEY=... npm run live -- --url URL --model MODEL [--api API]

Runs ${SCENARIOS.length} short tasks in a temporary folder, under dsh's own sandbox. It uses the key's tokens.
API is openai-completions (the default), openai-responses or anthropic-messages.

   or: npm run live -- --local

Fetches a small open model, runs dsh on it, and counts the loops in its long replies. It needs no key.`

function optionsGiven(): { url: string; model: string; api: string; key: string } | undefined {
  const text = { type: 'string' } as const
  try {
    const {
      url,
      model,
      api = 'openai-completions',
    } = parseArgs({ options: { url: text, model: text, api: text } }).values
    const key = process.env.LIVE_API_KEY
    return url && model && key ? { url, model, api, key } : undefined
  } catch (error) {
    return void console.error((error as Error).message)
  }
}

async function passes(
  { title, task, files, fault }: Scenario,
  options: NonNullable<ReturnType<typeof optionsGiven>>,
): Promise<boolean> {
  const { url, model, api, key } = options
  const sandbox = await createSandbox({ files })
  try {
    const patch = [
      {
        id: 'llm-pi-ai',
        config: { providers: { live: { api, baseURL: url, apiKeyEnv: 'LIVE_API_KEY', models: [{ id: model }] } } },
      },
      { id: 'agent-default-model', config: { provider: 'live', model } },
    ]
    const overlay = writeOverlay(sandbox, { config: plugin.PRESETS.balanced, patch })
    const outcome = await runDsh(['--profile', 'headless', '--patch', overlay, task], sandbox, {
      env: { LIVE_API_KEY: key },
      timeoutMs: 600_000,
    })
    const failure = /^dsh: .*/m.exec(outcome.stderr)?.[0] ?? `dsh exited with code ${outcome.exitCode}`
    const faulted = outcome.stderr.includes('"event":"fault"') && 'a guard faulted'
    const wrong = outcome.exitCode === 0 ? faulted || fault(sandbox, outcome) : failure.replaceAll(key, '***')
    const actions = Array.from(outcome.stderr.matchAll(/"action":"(\w+)"/g), ([, action]) => action)
    console.log(
      `${wrong ? 'FAILED' : 'ok    '} ${title}${wrong ? `: ${wrong}` : ''}${actions.length > 0 ? ` (${actions.join(', ')})` : ''}`,
    )
    return !wrong
  } finally {
    sandbox.cleanup()
  }
}

const isLocal = process.argv.slice(2).join(' ') === '--local'
const options = isLocal ? undefined : optionsGiven()
if (isLocal) {
  await showLocal().catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error
    console.error(error.message)
    process.exitCode = 1
  })
} else if (options) {
  for (const scenario of SCENARIOS) if (!(await passes(scenario, options))) process.exitCode = 1
} else {
  console.error(USAGE)
  process.exitCode = 2
}
