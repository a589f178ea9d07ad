// The CPU time of a 20-step turn in the real host with Balanced, over that of the same turn with no plugin.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import plugin from '../../index.js'
import { runHeadless } from '../rig/headless.mts'
import { CURRENT_HOST, hasCurrentHost, OLDEST_HOST, type TestHost } from '../rig/hosts.mts'
import { callTool, type Fragment, say, think } from '../rig/replies.mts'
import { createSandbox } from '../rig/sandbox.mts'
import { tokens } from '../rig/tokens.mts'
import { median, type Row } from './measure.mts'
import { ASCII_CODE, CHINESE_PROSE, ENGLISH_PROSE } from './samples.mts'

const PAIRS = 7

/** A plugin for both runs. It prints the host's own CPU time, without that of the commands which it ran. */
const PROBE = `export const apply = () => void process.on('exit', () => console.error('cpu', Object.values(process.cpuUsage()).reduce((a, b) => a + b)))`

/** Five rounds of write, read, edit and run. Each step has 600 characters of reasoning and 100 of Chinese. */
function stepOf(at: number): Fragment[] {
  const file_path = `src/part${at >> 2}.js`
  const content = `// first\n${ASCII_CODE.slice(1000 * at, 1000 * at + 4000).replace(/^.*|.*$/g, '')}`
  const calls: [string, object][] = [
    ['write', { file_path, content }],
    ['read', { file_path }],
    ['edit', { file_path, old_string: '// first', new_string: '// second' }],
    ['bash', { command: `wc -l ${file_path} && grep -c class ${file_path} | sort`, description: 'Count the lines' }],
  ]
  const [name, args] = calls[at % 4] as [string, object]
  return [
    ...think(tokens(ENGLISH_PROSE.slice(400 * at, 400 * at + 600))),
    ...say(tokens(CHINESE_PROSE.slice(100 * at, 100 * at + 100))),
    ...callTool(name, tokens(JSON.stringify(args))),
  ]
}

const SCRIPT = [...Array.from({ length: 20 }, (_, at) => stepOf(at)), say('Done.')]

async function cpuTime(host: TestHost, config?: object): Promise<number> {
  const sandbox = await createSandbox({ host, plugin: config ? undefined : false })
  try {
    const probe = path.join(sandbox.root, 'probe.mjs')
    fs.writeFileSync(probe, PROBE)
    const patch = [{ insert: [{ id: 'probe', name: pathToFileURL(probe).href }] }]
    const { stdout, stderr, requests } = await runHeadless(sandbox, {
      config,
      patch,
      script: SCRIPT,
      invariants: false,
    })
    const time = Number(/^cpu (\d+)/m.exec(stderr)?.[1])
    const isClean =
      stdout === 'Done.\n' && requests.length === SCRIPT.length && !stderr.includes('[llm-injection-filter]')
    if (!isClean || !time) throw new Error(`the turn did not run as scripted: ${stderr.slice(-1000)}`)
    return time
  } finally {
    sandbox.cleanup()
  }
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = []
  for (const host of hasCurrentHost() ? [OLDEST_HOST, CURRENT_HOST] : [OLDEST_HOST]) {
    const [filtered, bare]: [number[], number[]] = [[], []]
    for (let pair = 0; pair < PAIRS; pair++) {
      if (pair % 2) bare.push(await cpuTime(host))
      filtered.push(await cpuTime(host, plugin.PRESETS.balanced))
      if (pair % 2 === 0) bare.push(await cpuTime(host))
    }
    const value = median(filtered.map((time, pair) => time / (bare[pair] ?? NaN)))
    rows.push(
      { name: `dsh ${host.version}, no plugin`, value: median(bare) / 1000, unit: 'ms' },
      { name: `dsh ${host.version}, Balanced: over no plugin`, value, unit: 'x', limit: 1.05 },
    )
  }
  return rows
}
