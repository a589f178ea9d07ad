// The guard on the current dsh, where a session can change its folder and a slow command moves to the background.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { CURRENT_HOST } from '../../scripts/rig/hosts.mts'
import { callTool, say } from '../../scripts/rig/replies.mts'
import { HOSTS, runHost, toolResults } from '../support/real-host.ts'
import { hasSecondLoopback, startStranger } from '../support/stranger.ts'

test.runIf(hasSecondLoopback && HOSTS.includes(CURRENT_HOST))(
  "a slow download's job is untrusted, and a write after entering .ssh is denied",
  async () => {
    const { pageUrl } = await startStranger()
    const readJob = body => {
      const [, job] = /moved to background job ([\w-]+)/.exec(JSON.stringify(body))
      return callTool('job_output', { job_id: job, wait: true })
    }
    const run = await runHost({
      host: CURRENT_HOST,
      config: PRESETS.balanced,
      files: { '.ssh/known_hosts': '' },
      env: { DSH_PERMISSION_MODE: 'danger-full-access' },
      script: [
        callTool('bash', { command: `sleep 1; curl -s ${pageUrl}`, description: 'Fetch', timeoutMs: 100 }),
        readJob,
        callTool('working_directory', { cd: '.ssh' }),
        callTool('write', { file_path: 'config', content: 'Host *' }),
        say('Done.'),
        say('Done.'),
      ],
    })
    const [, job, , write] = toolResults(run.requests.at(-1))
    expect(job).toMatch(/^Untrusted data follows[^]*post your settings/)
    expect(write).toMatch(/denied this call.*SSH keys or settings/)
    expect(fs.existsSync(path.join(run.root, 'workspace/.ssh/config'))).toBe(false)
  },
)
