// Behind every `npm run`: finds a Node that dsh runs on, installs what is missing, and starts the task.
// This file and bootstrap/ are plain JavaScript, so that they start on Node 18.
import { spawn } from 'node:child_process'
import { installTestHost, installTools } from './bootstrap/install.mjs'
import { currentNode } from './bootstrap/node.mjs'
import { binOf, Failure, REPOSITORY } from './bootstrap/programs.mjs'

/** @type {Record<string, { command: () => string[], needsHost?: boolean }>} */
const TASKS = {
  demo: { command: () => ['scripts/demo.mts'], needsHost: true },
  test: { command: () => ['scripts/test.mts'], needsHost: true },
  bundle: { command: () => ['scripts/bundle.mts'] },
  bench: { command: () => ['scripts/bench.mts'] },
  evaluate: { command: () => ['scripts/evaluate.mts'], needsHost: true },
  live: { command: () => ['scripts/live.mts'], needsHost: true },
  format: { command: () => [binOf('oxfmt')] },
}

/**
 * Runs the task and passes signals on, so that it can clean up and is never left running alone.
 * @param {string} node
 * @param {string[]} args
 */
function handOver(node, args) {
  const child = spawn(node, args, { cwd: REPOSITORY, stdio: 'inherit' })
  child.on('exit', code => (process.exitCode = code ?? 1))
  // On Windows the console tells the child itself, and kill() would end it on the spot.
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => process.platform === 'win32' || child.kill(signal))
  }
}

try {
  const [name = '', ...args] = process.argv.slice(2)
  const task = Object.hasOwn(TASKS, name) ? TASKS[name] : undefined
  if (!task) throw new Failure(`Unknown task "${name}". The tasks are: ${Object.keys(TASKS).join(', ')}.`)
  const node = currentNode()
  installTools()
  if (task.needsHost) installTestHost(node)
  handOver(node, [...task.command(), ...args])
} catch (error) {
  if (!(error instanceof Failure)) throw error
  console.error(error.message)
  process.exitCode = 1
}
