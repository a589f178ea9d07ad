import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { buildSync } from 'esbuild'
import { onTestFinished } from 'vitest'
import { tempFolder } from './folders.ts'

export const ROOT = path.resolve(import.meta.dirname, '../..')

/** Starts Node, gathers what it prints, and kills it if it outlives the test. */
export function startNode(args, options = {}) {
  const child = spawn(process.execPath, args, options)
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', text => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', text => (output.stderr += text))
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }))
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await ended
  })
  return { child, output, ended }
}

/** Runs `code` in another process, with the exports of a source file as `source` and `input` as given. */
export function startScript(file, input, code) {
  const contents = `import * as source from './${file}'\nconst input = ${JSON.stringify(input)}\n${code}`
  const outfile = path.join(tempFolder(), 'script.mjs')
  buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    mainFields: ['module', 'main'],
    platform: 'node',
    format: 'esm',
    outfile,
  })
  return startNode([outfile])
}
