// Runs git, and reads what it prints.
import {
  type ChildProcessWithoutNullStreams,
  spawn,
  type SpawnOptionsWithoutStdio,
  spawnSync,
} from 'node:child_process'
import { say } from '../../core/messages/command/git.ts'
import { Explained } from '../../core/messages/message.ts'
import { findProgram } from '../programs.ts'

const MAX_COMPLAINT = 2000
const MAX_ANSWER = 256 * 1024 * 1024

/** `git replace` could hide a commit that is still pushed. A repository's settings may name a file monitor to run. */
const ALWAYS = ['--literal-pathspecs', '--no-replace-objects', '-c', 'core.fsmonitor=false']

let program: string | undefined

function gitProgram(): string {
  program ??= findProgram('git', ['.exe'])
  if (program === undefined) throw new Explained(say('git.absent'))
  return program
}

function spawnOptions(folder: string, env = process.env): SpawnOptionsWithoutStdio {
  // Git refuses literal paths while the environment asks for any other way to read them.
  const kept = Object.entries(env).filter(([name]) => !/^GIT_\w+_PATHSPECS$/i.test(name))
  return { cwd: folder, env: Object.fromEntries(kept), windowsHide: true }
}

function failure(complaint: string): Explained {
  const cause = complaint.slice(0, MAX_COMPLAINT).trim().replaceAll('\n', ' ')
  return new Explained(say('git.failed', { cause: cause || say('git.silent') }))
}

/** Reads a stream by delimiter or by count, holding no more of it than is asked for. */
export class ByteReader {
  private readonly chunks: AsyncIterator<Buffer>
  private unread: Buffer = Buffer.alloc(0)

  constructor(stream: AsyncIterable<Buffer>) {
    this.chunks = stream[Symbol.asyncIterator]()
  }

  /** The text up to the next `delimiter`, which is dropped; `undefined` at the end of the stream. */
  async until(delimiter: string): Promise<string | undefined> {
    const parts: Buffer[] = []
    while (await this.hasMore()) {
      const end = this.unread.indexOf(delimiter)
      parts.push(this.advance(end < 0 ? this.unread.length : end + 1))
      if (end >= 0) return Buffer.concat(parts).toString().slice(0, -1)
    }
    return undefined
  }

  /** The next `count` bytes, or none of them unless `keep`; `undefined` if the stream ends first. */
  async take(count: number, keep: boolean): Promise<Buffer | undefined> {
    const parts: Buffer[] = []
    for (let left = count; left > 0;) {
      if (!(await this.hasMore())) return undefined
      const part = this.advance(left)
      left -= part.length
      if (keep) parts.push(part)
    }
    return Buffer.concat(parts)
  }

  private advance(count: number): Buffer {
    const part = this.unread.subarray(0, count)
    this.unread = this.unread.subarray(count)
    return part
  }

  private async hasMore(): Promise<boolean> {
    while (this.unread.length === 0) {
      const next = await this.chunks.next()
      if (next.done) return false
      this.unread = next.value
    }
    return true
  }
}

/** A running git command. */
export class Git {
  readonly process: ChildProcessWithoutNullStreams
  private reader: ByteReader | undefined
  /** Why it failed, if it did. */
  private readonly failure: Promise<Explained | undefined>

  constructor(folder: string, args: string[], env?: NodeJS.ProcessEnv) {
    const child = spawn(gitProgram(), [...ALWAYS, ...args], spawnOptions(folder, env))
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

/** What a git command prints, less the last line break. Throws what git said if it failed. */
export function askGit(folder: string, args: string[], input?: string, env?: NodeJS.ProcessEnv): string {
  const options = { ...spawnOptions(folder, env), input, encoding: 'utf8', maxBuffer: MAX_ANSWER } as const
  const { status, stdout, stderr, error } = spawnSync(gitProgram(), [...ALWAYS, ...args], options)
  if (status !== 0) throw failure(stderr || (error?.message ?? ''))
  return stdout.replace(/\n$/, '')
}

/** The same for a question that Git may answer by failing. */
export function tryGit(folder: string, args: string[], input?: string, env?: NodeJS.ProcessEnv): string | undefined {
  try {
    return askGit(folder, args, input, env)
  } catch {
    return undefined
  }
}
