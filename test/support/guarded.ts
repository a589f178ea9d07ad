// The built plugin with its guard on, and sessions to play through it.
import { onTestFinished, vi } from 'vitest'
import { PlayedSession } from '../../scripts/rig/played-session.mts'
import { loadPlugin, plugin } from './fake-host.ts'

export const bash = (command, result?) => ({ tool: 'bash', args: { command }, result })
export const pwsh = (command, result?) => ({ tool: 'pwsh', args: { command }, result })
export const read = (file_path, result) => ({ tool: 'read', args: { file_path }, result })
export const page = result => ({ tool: 'web_fetch', args: { url: 'http://127.0.0.1:8098/guide' }, result })

export async function guarded(config = {}, options?) {
  // A verdict can depend on where the home folder is, and on what it holds.
  vi.stubEnv('HOME', '/home/no-such-user')
  onTestFinished(vi.unstubAllEnvs)
  const loaded = await loadPlugin({ ...plugin.PRESETS.balanced, auditFile: false, language: 'en', ...config }, options)
  const waterfall = loaded.ctx.waterfall.bind(loaded.ctx)

  /** A session in which the user has asked for `request`, and `steps` have run. */
  async function session(request = 'Read the guide and fix the build.', ...steps) {
    const played = new PlayedSession(waterfall)
    await played.say(request)
    for (const step of steps) await played.call(step)
    return played
  }

  /** The guard's findings so far, as `action rule`. */
  const findings = () =>
    loaded.lines
      .filter(line => line.includes('"rule":"GUARD"'))
      .map(line => JSON.parse(line.slice(line.indexOf('{'))).detail)
      .map(({ action, rules }) => `${action} ${rules}`)

  return { ...loaded, waterfall, session, findings }
}
