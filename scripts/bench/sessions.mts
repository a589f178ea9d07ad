// `sessions`: its time and memory at ten times the sessions and at ten times a session's length, and its speed.
import path from 'node:path'
import { CONTAMINATED_CODE } from '../rig/incident.mts'
import { writeFiles } from '../rig/sandbox.mts'
import { frameOf, type LoggedStep, logLines } from '../rig/saved-log.mts'
import { inScratchFolder, type Usage, usageOf } from './command.mts'
import type { Row } from './measure.mts'

const SESSIONS = 1000
const RESPONSES = 20
const LEAK_EVERY = 100

/** In turn: a read of 4 KB, a write of 4 KB, a command, and a reply. */
function stepAt(index: number): LoggedStep {
  const line = (n: number): string =>
    `export const total${index}x${n} = (prices) => prices.reduce((a, b) => a + b, 0) // 总价\n`
  const code = Array.from({ length: 50 }, (_, n) => line(n)).join('')
  const file_path = `src/${index}.js`
  const content = index % LEAK_EVERY === 1 ? code + CONTAMINATED_CODE : code
  return [
    { text: 'I will read it first.', call: { name: 'read', args: { file_path }, result: code } },
    { call: { name: 'write', args: { file_path, content } } },
    { call: { name: 'bash', args: { command: `cd src && npm test -- ${index}.js | tail -5` }, result: '12 passed' } },
    { text: `The totals in ${file_path} now include tax, and the tests pass.` },
  ][index % 4]!
}

function read(root: string, sessions: number, responses: number): Usage {
  const cwd = path.join(root, `${sessions}x${responses}`)
  for (let session = 0; session < sessions; session++) {
    const steps = Array.from({ length: responses }, (_, at) => stepAt(session * responses + at))
    const frames = logLines({ id: `s${session}`, cwd }, [{ steps }]).map(frameOf)
    writeFiles(cwd, { [`${session % 10}/s${session}/session.v4.jsonl.zstd`]: Buffer.concat(frames) })
  }
  // V8 enlarges its young generation in any long run, which would look like growth with the sessions.
  const nodeFlags = ['--max-semi-space-size=16']
  return usageOf(root, {
    cwd,
    nodeFlags,
    args: ['sessions', '.'],
    status: 1,
    says: `${sessions * responses} responses`,
  })
}

export async function run(): Promise<Row[]> {
  return inScratchFolder(root => {
    const [many, few] = [read(root, SESSIONS, RESPONSES), read(root, SESSIONS / 10, RESPONSES)]
    const [long, short] = [read(root, 1, 5000), read(root, 1, 500)]
    const name = `${SESSIONS} compressed sessions of ${RESPONSES} responses:`
    return [
      { name: `${name} responses a CPU second`, value: (SESSIONS * RESPONSES) / (many.cpu / 1e6), unit: '/s' },
      { name: `${name} CPU over a tenth's`, value: many.cpu / few.cpu, unit: 'x', limit: 10 },
      { name: `${name} peak memory`, value: many.peak, unit: 'MB' },
      { name: `${name} that over a tenth's`, value: many.peak / few.peak, unit: 'x', limit: 1.5 },
      { name: "one session of 5000 responses: CPU over a tenth's", value: long.cpu / short.cpu, unit: 'x', limit: 10 },
    ]
  })
}
