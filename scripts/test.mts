// `npm test`: runs every check, then says which failed. With arguments, runs only vitest and passes them on.
import { installTestAgent } from './bootstrap/install.mjs'
import { oldestNode } from './bootstrap/node.mjs'
import { binOf, Failure, run } from './bootstrap/programs.mjs'
import { findPython } from './bootstrap/python.mjs'
import { findChromium } from './rig/chromium.mts'
import { CURRENT_HOST, hasCurrentHost, installCurrentHost } from './rig/hosts.mts'

const node = (...args: string[]): boolean => run(process.execPath, args) === 0

function vitest(...args: string[]): boolean {
  const oldest = oldestNode()
  if (oldest) process.env.OLDEST_NODE = oldest
  else console.error('The tests on Node 18 are skipped. Set OLDEST_NODE to one, or put micromamba on PATH.')
  return node(binOf('vitest'), 'run', ...args)
}

const skipped: string[] = []

function prepareHosts(): boolean {
  installTestAgent()
  if (process.env.CI === 'true' || findPython()) installCurrentHost()
  else if (!hasCurrentHost()) {
    skipped.push(
      `the tests on dsh ${CURRENT_HOST.version}: it comes from PyPI, and needs Python 3.10 or later with venv`,
    )
  }
  return true
}

const CHECKS: Record<string, () => boolean> = {
  formatting: () => node(binOf('oxfmt'), '--check'),
  lint: () => node(binOf('oxlint'), '--deny-warnings'),
  types: () => node(binOf('typescript', 'tsc')),
  'current bundles': () => node('scripts/bundle.mts', '--check'),
  'unused code': () => node(binOf('knip')),
  package: () => node(binOf('publint'), '--strict', '--pack', 'npm'),
  'one-way imports': () => node('scripts/check-imports.mts'),
  'scan of this repository': () => node('lib/cli.js', 'scan'),
  'unit tests': () => vitest('--project', 'unit'),
  browser: () => Boolean(findChromium()),
  'test hosts': prepareHosts,
  'end-to-end tests': () => vitest('--project', 'e2e'),
}

const args = process.argv.slice(2)
const checks = args.length > 0 ? { 'test hosts': prepareHosts, tests: () => vitest(...args) } : CHECKS
const failures: string[] = []
for (const [name, check] of Object.entries(checks)) {
  console.log(`\n== ${name}`)
  try {
    if (!check()) failures.push(name)
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    console.error(error.message)
    failures.push(`${name}: ${error.message}`)
  }
}
if (skipped.length > 0) console.log(`\nSkipped:\n- ${skipped.join('\n- ')}`)
console.log(failures.length > 0 ? `\nFailed:\n- ${failures.join('\n- ')}` : '\nAll checks passed.')
process.exitCode = failures.length > 0 ? 1 : 0
