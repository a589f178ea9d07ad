// The built `proxy` command, in a home of its own.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { REPOSITORY } from '../bootstrap/programs.mjs'

export interface RunningProxy {
  url: string
  pid: number
  /** Its data folder, which holds the records and counts. */
  data: string
  stderr(): string
  close(): Promise<void>
}

/** `args` are more options of the command. */
export async function startProxy(upstream: string, args: string[] = []): Promise<RunningProxy> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'filter-proxy-'))
  const command = [path.join(REPOSITORY, 'lib/cli.js'), 'proxy', '--upstream', upstream, '--port', '0', ...args]
  const child = spawn(process.execPath, command, { cwd: home, env: { DSH_HOME: home } })
  const closed = once(child, 'close')
  let stderr = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text))
  const [url] = (await Promise.race([once(createInterface(child.stdout), 'line'), closed.then(() => [])])) as string[]
  if (!url) throw new Error(`the proxy did not start: ${stderr}`)
  return {
    url,
    pid: child.pid ?? 0,
    data: path.join(home, 'llm-injection-filter'),
    stderr: () => stderr,
    async close() {
      child.kill()
      await closed
      fs.rmSync(home, { recursive: true, force: true })
    },
  }
}
