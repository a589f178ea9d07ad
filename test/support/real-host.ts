// The rig, for use inside a test: folders are removed when the test ends.
import { onTestFinished } from 'vitest'
import { type HeadlessOptions, runHeadless } from '../../scripts/rig/headless.mts'
import { CURRENT_HOST, hasCurrentHost, OLDEST_HOST } from '../../scripts/rig/hosts.mts'
import { createSandbox, type Sandbox, type SandboxOptions } from '../../scripts/rig/sandbox.mts'

export { toolResults } from '../../scripts/rig/model.mts'

/** For `describe.each`. The current host may be missing, except in CI, where its tests then fail. */
export const HOSTS = hasCurrentHost() || process.env.CI === 'true' ? [OLDEST_HOST, CURRENT_HOST] : [OLDEST_HOST]

export async function testSandbox(options?: SandboxOptions) {
  const sandbox = await createSandbox(options)
  onTestFinished(sandbox.cleanup)
  return sandbox
}

/** One headless run. To run again in the same home and workspace, pass an earlier run as `sandbox`. */
export async function runHost(options: HeadlessOptions & SandboxOptions & { sandbox?: Sandbox }) {
  const sandbox = options.sandbox ?? (await testSandbox(options))
  return { ...sandbox, ...(await runHeadless(sandbox, options)) }
}

/** The JSON of the plugin's log lines. `tag` picks another kind of line, such as `[RECORD]`. */
export function logLines({ stderr }: { stderr: string }, tag = '') {
  const prefix = `[llm-injection-filter]${tag} `
  const lines = stderr.split('\n').filter(line => line.includes(prefix))
  return lines.map(line => JSON.parse(line.slice(line.indexOf(prefix) + prefix.length)))
}

/** The line in which dsh says why the turn failed. */
export const failureOf = ({ stderr }: { stderr: string }) => /^dsh: (?!reasoning:)(.*)$/m.exec(stderr)?.[1]
