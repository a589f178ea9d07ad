import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process'
import { say } from '../../core/messages/command/git.ts'
import { Explained } from '../../core/messages/message.ts'
import { findProgram } from '../programs.ts'
import { ByteReader } from './byte-reader.ts'

const MAX_COMPLAINT = 2000
const MAX_ANSWER = 256 * 1024 * 1024

/** `git replace` could hide a commit that is still pushed. A repository's settings may name a file monitor to run. */
const ALWAYS = ['--literal-pathspecs', '--no-replace-objects', '-c', 'core.fsmonitor=false']

/** Git refuses literal paths while the environment asks for any other way to read them. */
const withLiteralPaths = (env = process.env): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !/^GIT_\w+_PATHSPECS$/i.test(name)))

let program: string | undefined

const findGit = (): string | undefined => (program ??= findProgram('git', ['.exe']))

function requireGit(): string {
  const git = findGit()
  if (git === undefined) throw new Explained(say('git.absent'))
  return git
}

function failure(complaint: string): Explained {
  const cause = complaint.slice(0, MAX_COMPLAINT).trim().replaceAll('\n', ' ')
  return new Explained(say('git.failed', { cause: cause || say('git.silent') }))
}

/** A running git command. */
export class Git {
  readonly process: ChildProcessWithoutNullStreams
  private reader: ByteReader | undefined
  /** Why it failed, if it did. */
  readonly failure: Promise<Explained | undefined>

  constructor(folder: string, args: string[], env = process.env) {
    const child = spawn(requireGit(), [...ALWAYS, ...args], {
      cwd: folder,
      env: withLiteralPaths(env),
      windowsHide: true,
    })
    let complaint = ''
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      complaint = (complaint + text).slice(0, MAX_COMPLAINT)
    })
    // A write fails only because git has ended, which `failure` explains better.
    child.stdin.on('error', () => {})
    this.process = child
    this.failure = new Promise(resolve => {
      child.on('error', error => resolve(failure(error.message)))
      child.on('close', status => resolve(status === 0 ? undefined : failure(complaint)))
    })
  }

  /** Made when first wanted, so that the output may be piped elsewhere instead. */
  get output(): ByteReader {
    return (this.reader ??= new ByteReader(this.process.stdout))
  }

  /** Waits for the end, and throws what git said if it failed. */
  async succeeded(): Promise<void> {
    const error = await this.failure
    if (error) throw error
  }

  stop(): void {
    this.process.stdin.destroy()
    this.process.stdout.destroy()
  }
}

interface Question {
  env?: NodeJS.ProcessEnv
  input?: string
}

/** What a git command prints, less the last line break. Throws what git said if it failed. */
export function askGit(folder: string, args: string[], { env, input }: Question = {}): string {
  const options = {
    env: withLiteralPaths(env),
    input,
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: MAX_ANSWER,
    windowsHide: true,
  } as const
  const { status, stdout, stderr, error } = spawnSync(requireGit(), [...ALWAYS, ...args], options)
  if (status !== 0) throw failure(stderr || (error?.message ?? ''))
  return stdout.replace(/\n$/, '')
}

/** The same for a question that Git may answer by failing. */
export function tryGit(folder: string, args: string[], question?: Question): string | undefined {
  try {
    return askGit(folder, args, question)
  } catch {
    return undefined
  }
}
