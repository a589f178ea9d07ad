// A small open model from Hugging Face, served on loopback by llama.cpp. All that is fetched goes to .cache.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import path from 'node:path'
import { condaProgram, Failure, findOnPath, REPOSITORY, run } from '../bootstrap/programs.mjs'
import { installVenv } from '../bootstrap/python.mjs'

export const LOCAL_MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct'

/** The model's own limit, in tokens. */
export const CONTEXT_WINDOW = 8192

export const LIVE_CACHE = path.join(REPOSITORY, '.cache/live')

function weightsFile(): string {
  const file = path.join(LIVE_CACHE, `${path.basename(LOCAL_MODEL)}.gguf`)
  if (fs.existsSync(file)) return file
  const python = installVenv('gguf', ['gguf==0.19.0', 'huggingface_hub==2.8.0'])
  console.error(`Getting ${LOCAL_MODEL} from Hugging Face (about 270 MB) ...`)
  if (run(python, [path.join(import.meta.dirname, 'to_gguf.py'), LOCAL_MODEL, file]) === 0) return file
  throw new Failure(`Could not get ${LOCAL_MODEL}. The reason is above.`)
}

function serverProgram(): string {
  const executable = process.platform === 'win32' ? 'Library/bin/llama-server.exe' : 'bin/llama-server'
  const program = findOnPath('llama-server') ?? condaProgram('llama.cpp', 'llama.cpp', executable)
  if (program) return program
  throw new Failure("This needs llama.cpp's llama-server on PATH, or micromamba to fetch it.")
}

export interface ServerOptions {
  /** How many requests are decoded in one batch. */
  slots: number
  /** The context of each, in tokens. */
  context: number
}

/** Serves the model for as long as `use` runs. `use` is given the base URL of its Chat Completions API. */
export async function withLocalModel<T>(
  { slots, context }: ServerOptions,
  use: (url: string) => Promise<T>,
): Promise<T> {
  const options = {
    model: weightsFile(),
    host: '127.0.0.1',
    port: 0,
    threads: 1,
    parallel: slots,
    'ctx-size': slots * context,
  }
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)])
  const server = spawn(serverProgram(), [...args, '--offline'], { stdio: ['ignore', 'ignore', 'pipe'] })
  const ended = once(server, 'exit')
  let log = ''
  const listening = new Promise<string>((resolve, reject) => {
    server.stderr.setEncoding('utf8').on('data', (text: string) => {
      log = (log + text).slice(-4000)
      const origin = /listening on (http:\/\/127\.0\.0\.1:\d+)\s/.exec(log)?.[1]
      if (origin) resolve(`${origin}/v1`)
    })
    ended.then(() => reject(new Failure(`llama-server exited. Its log ends:\n${log}`)), reject)
  })
  try {
    return await use(await listening)
  } finally {
    server.kill('SIGKILL')
    await ended
  }
}
