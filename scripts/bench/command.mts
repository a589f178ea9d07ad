// Runs the built command, and tells what that cost.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { REPOSITORY } from '../rig/dsh.mts'

/** Linux's `maxRSS` starts at that of the parent, which would make any two runs look alike. */
const REPORT_PEAK = `process.on('exit', () => {
  const status = process.platform === 'linux' ? require('node:fs').readFileSync('/proc/self/status', 'utf8') : ''
  console.error('peak', /VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS)
  console.error('cpu', process.cpuUsage().user + process.cpuUsage().system)
})`

export interface Usage {
  seconds: number
  /** In microseconds. */
  cpu: number
  /** In megabytes. */
  peak: number
}

interface Measured {
  /** The folder to run in. */
  cwd: string
  args: string[]
  status: number
  /** Words that the output must hold, so that a run which did too little is not measured. */
  says: string
  program?: string
  nodeFlags?: string[]
}

/** Runs `work` with a scratch folder, which is also the command's DSH_HOME. */
export function inScratchFolder<Result>(work: (root: string) => Result): Result {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'filter-bench-'))
  try {
    fs.writeFileSync(path.join(root, 'peak.cjs'), REPORT_PEAK)
    return work(root)
  } finally {
    fs.rmSync(root, { recursive: true, maxRetries: 5 })
  }
}

export function usageOf(
  root: string,
  { cwd, args, program = path.join(REPOSITORY, 'lib/cli.js'), nodeFlags = [], ...expected }: Measured,
): Usage {
  const start = performance.now()
  const node = ['--max-old-space-size=300', ...nodeFlags, '-r', path.join(root, 'peak.cjs')]
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, program, ...args], {
    cwd,
    env: { ...process.env, DSH_HOME: root, LC_ALL: 'C' },
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
  if (status !== expected.status || !(stdout + stderr).includes(expected.says))
    throw new Error(`The run went wrong: ${stderr}`)
  const figure = (name: string): number => Number(new RegExp(`^${name} (\\d+)`, 'm').exec(stderr)?.[1])
  return { seconds: (performance.now() - start) / 1000, cpu: figure('cpu'), peak: figure('peak') / 1024 }
}
