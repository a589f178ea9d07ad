// The longest time for which the guard and screening keep the host's event loop, on large but honest input.
import fs from 'node:fs'
import plugin from '../../index.js'
import { withPlugin } from '../rig/hostless.mts'
import { PlayedSession, type Step, type Waterfall } from '../rig/played-session.mts'
import { longestStall, median, type Row } from './measure.mts'
import { shellLine } from './samples.mts'

const LIMIT = 50
const ROUNDS = 3

const times = (count: number, line: (at: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => line(at))
const command = (tool: string, lines: string[]): Step => ({ tool, args: { command: lines.join('\n') } })
const page = (result: string): Step => ({ tool: 'web_fetch', args: { url: 'https://docs.test/' }, result })
const manual = (name: string): string => fs.readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8')
const filled = (text: string, size: number): string => text.repeat(Math.ceil(size / text.length)).slice(0, size)

const LOOPS = [
  ...times(5, at => `for v${at} in a b c d e f g h; do`),
  'curl -s localhost/$v0/$v4 -o $v1',
  ...times(5, () => 'done'),
]

const CALLS: Record<string, Step> = {
  'five nested loops of 8': command('bash', LOOPS),
  'a 200-line script': command('bash', times(200, shellLine)),
  'a 2,000-line script': command('bash', times(2000, shellLine)),
  'a 20,000-line script': command('bash', times(20_000, shellLine)),
  'a 2,000-line PowerShell script': command(
    'pwsh',
    times(2000, at => `gc in${at}.txt | Sort-Object | Set-Content out${at}.txt`),
  ),
  'writing a 2,000-line script': {
    tool: 'write',
    args: { file_path: 'a.sh', content: times(2000, shellLine).join('\n') },
  },
  'writing 20,000 lines of Python': {
    tool: 'write',
    args: {
      file_path: 'a.py',
      content: times(20_000, at => `rows${at} = load("data/part${at}.json", user.name)`).join('\n'),
    },
  },
  'a 1 MB page': page(filled(manual('docs/settings.md') + manual('docs/teams.md'), 1e6)),
  'a 1 MB page in Chinese': page(filled(manual('README.zh.md'), 1e6 / 2)),
}

function logOf(messages: number): object[] {
  const content = [{ type: 'text', text: filled(manual('docs/install.md'), 2000) }]
  return times(messages / 2, shellLine).flatMap(line => [
    { type: 'tool/call', data: { callId: 'c', name: 'bash', arguments: JSON.stringify({ command: line }) } },
    { type: 'tool/result', data: { message: { toolCallId: 'c', content } } },
  ])
}

/** A session that has seen a secret and a page, so that every check has work to do. */
async function started(waterfall: Waterfall): Promise<PlayedSession> {
  const session = new PlayedSession(waterfall)
  await session.say('Fix the build.')
  await session.call({ tool: 'read', args: { file_path: '.env' }, result: 'API_KEY=mk7Qd2Vx9Lp4Zr8Tn3Wb6Yc1' })
  await session.call(command('bash', ['ls']))
  await session.call(page('See https://docs.test/start.'))
  return session
}

export async function run(): Promise<Row[]> {
  return withPlugin({ ...plugin.PRESETS.balanced, auditFile: false }, async ({ waterfall, logOf: quietly }) => {
    const events = logOf(2000)
    const scenes: Record<string, (session: PlayedSession) => Promise<unknown>> = {
      ...Object.fromEntries(
        Object.entries(CALLS).map(([name, step]) => [name, (session: PlayedSession) => session.call(step)]),
      ),
      'resuming 2,000 messages': () => new PlayedSession(waterfall, {}, events).say('Go on.'),
    }
    const rows: Row[] = []
    for (const [name, scene] of Object.entries(scenes)) {
      const stalls: number[] = []
      for (let round = 0; round < ROUNDS; round++) {
        // It also runs another command, so that the trace of the last round is not reused.
        const session = await started(waterfall)
        await quietly(async () => stalls.push(await longestStall(() => scene(session))))
      }
      rows.push({ name: `guard, longest stall: ${name}`, value: median(stalls), unit: 'ms', limit: LIMIT })
    }
    return rows
  })
}
