// Runs a test host, cut off from the user's own home, keys and endpoints.
import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { REPOSITORY } from '../bootstrap/programs.mjs'
import type { TestHost } from './hosts.mts'

export { REPOSITORY }

/** All that a child inherits. Programs on Windows need all but the first two. */
const INHERITED = ['LANG', 'NODE_COMPILE_CACHE', 'SystemRoot', 'SystemDrive', 'ComSpec', 'PATHEXT', 'ProgramFiles']

/** Where programs look for the user's home and for temporary space. */
const REDIRECTED = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'TMPDIR', 'TEMP', 'TMP']

export interface Place {
  host: TestHost
  /** Stands in for the user's home and temporary folders. */
  root: string
  /** DSH_HOME. */
  home: string
  /** The working directory. */
  workspace: string
}

export interface LaunchOptions {
  /** The scripted model's address. Without one, requests go to a loopback port that nothing can listen on. */
  modelUrl?: string
  env?: Record<string, string>
  /** When the run is killed; two minutes by default. */
  timeoutMs?: number
}

type Child = ChildProcessByStdio<null, Readable, Readable>

export interface Outcome {
  /** `null` when it was killed for taking too long. */
  exitCode: number | null
  stdout: string
  stderr: string
}

export function environment(place: Place, { modelUrl = 'http://127.0.0.1:0', env }: LaunchOptions = {}) {
  const programs = [path.dirname(process.execPath), path.join(REPOSITORY, 'node_modules/.bin'), process.env.PATH]
  return {
    ...Object.fromEntries(INHERITED.map(name => [name, process.env[name]])),
    ...Object.fromEntries(REDIRECTED.map(name => [name, place.root])),
    PATH: programs.join(path.delimiter),
    PWD: place.workspace,
    DSH_HOME: place.home,
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'sk-made-up',
    DEEPSEEK_BASE_URL: modelUrl,
    DEEPSEEK_SEARCH_BASE_URL: modelUrl,
    pnpm_config_offline: 'true',
    pnpm_config_update_notifier: 'false',
    ...env,
  }
}

/** Starts dsh and leaves it running. */
export function spawnDsh(args: string[], place: Place, options?: LaunchOptions): Child {
  const env = environment(place, options)
  const [program, ...first] = place.host.launcher()
  return spawn(program, [...first, ...args], { cwd: place.workspace, env, stdio: ['ignore', 'pipe', 'pipe'] })
}

async function outcomeOf(child: Child, timeoutMs = 120_000): Promise<Outcome> {
  const timer = setTimeout(() => child.kill('SIGKILL'), timeoutMs)
  try {
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
    return { exitCode: child.exitCode, stdout, stderr }
  } finally {
    clearTimeout(timer)
  }
}

/** Runs dsh to its end. */
export const runDsh = (args: string[], place: Place, options?: LaunchOptions): Promise<Outcome> =>
  outcomeOf(spawnDsh(args, place, options), options?.timeoutMs)
