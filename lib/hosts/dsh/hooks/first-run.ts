import { PLUGIN } from '../../../core/messages/endings.ts'
import { say } from '../../../core/messages/host.ts'
import { presetOf } from '../../../core/settings/settings.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'

const COMMAND = `dsh plugin --profile headless exec dsh-${PLUGIN} config preset balanced`

/** In a run without the web page, recommends Balanced once, unless the user has saved settings or configured the row. */
export function mountFirstRun(ctx: Context, runtime: Runtime): void {
  let isFirst = true
  // This waits for an agent, because at start-up the web server may not have been loaded yet.
  ctx.on('agent/status', () => {
    if (!isFirst) return
    isFirst = false
    const settings = runtime.settings()
    const isUndecided = !runtime.live.onDisk().exists && settings.enabled && presetOf(settings) === 'strict'
    if (!isUndecided || ctx.get('webServer')) return
    // Log parsers expect JSON after the name in brackets, so this line has none.
    runtime.print(`${PLUGIN}: ${say('offer', { command: COMMAND })[runtime.language()]}`)
  })
}
