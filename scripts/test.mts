// `npm test`: runs every check, then says which failed. With arguments, runs only vitest and passes them on.
import fs from 'node:fs'
import path from 'node:path'
import type { JsonTestResults } from 'vitest/node'
import { installTestAgent } from './bootstrap/install.mjs'
import { oldestNode } from './bootstrap/node.mjs'
import { binOf, Failure, REPOSITORY, run } from './bootstrap/programs.mjs'
import { findPython } from './bootstrap/python.mjs'
import { findChromium } from './rig/chromium.mts'
import { CURRENT_HOST, hasCurrentHost, installCurrentHost } from './rig/hosts.mts'

const node = (...args: string[]): boolean => run(process.execPath, args) === 0

const REPORT = path.join(REPOSITORY, '.cache/test-report.json')

/** The failed tests of the last run, each with the start of its error. A file that could not run counts as one. */
function failedTests(): string[] {
  if (!fs.existsSync(REPORT)) return []
  const { testResults } = JSON.parse(fs.readFileSync(REPORT, 'utf8')) as JsonTestResults
  return testResults.flatMap(({ name, message, assertionResults }) =>
    [
      message,
      ...assertionResults.map(
        ({ fullName, failureMessages }) => failureMessages?.[0] && `${fullName}: ${failureMessages[0]}`,
      ),
    ].flatMap(error => (error ? `${path.relative(REPOSITORY, name)}: ${error.split('\n', 1)[0]}` : [])),
  )
}

/** Throws a `Failure` that names the failed tests, since only the end of a long log may be kept. */
function vitest(...args: string[]): boolean {
  const oldest = oldestNode()
  if (oldest) process.env.OLDEST_NODE = oldest
  else console.error('The tests on Node 18 are skipped. Set OLDEST_NODE to one, or put micromamba on PATH.')
  fs.rmSync(REPORT, { force: true })
  if (node(binOf('vitest'), 'run', '--reporter=default', '--reporter=json', `--outputFile=${REPORT}`, ...args))
    return true
  throw new Failure(failedTests().slice(0, 20).join('\n  ') || 'vitest reported an error outside any test.')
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
