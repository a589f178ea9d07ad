import { presetOf } from '../../../core/settings/settings.ts'
import { PLUGIN } from '../../../core/messages/endings.ts'
import { say } from '../../../core/messages/first-run.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'

const COMMAND = `dsh plugin --profile headless exec dsh-${PLUGIN} config preset balanced`

/** Offers Balanced once in a run with no web page, while nothing has ever been saved and the row has chosen nothing else. */
export function mountFirstRun(ctx: Context, runtime: Runtime): void {
  let isFirst = true
  // Not at start-up: the web server, if there is to be one, may not be there yet.
  ctx.on('agent/status', () => {
    if (!isFirst) return
    isFirst = false
    const settings = runtime.settings()
    const isUndecided = !runtime.live.onDisk().exists && settings.enabled && presetOf(settings) === 'strict'
    if (!isUndecided || ctx.get('webServer')) return
    // The name is not in brackets, as parsers take whatever follows those for JSON.
    runtime.print(`${PLUGIN}: ${say('offer', { command: COMMAND })[runtime.language()]}`)
  })
}
