// The entry of the dynamic form. Its sandbox has no `ctx.inject`, no tool guard, no timers and no Node.
import { applies } from '../core/settings/applies.ts'
import { ScriptGate } from '../core/text/scripts.ts'
import type { Context, ToolExecution } from '../hosts/dsh/dsh.ts'
import { denial, rejectionIn } from '../hosts/dsh/rejection.ts'
import type { Chunk, Request } from '../hosts/dsh/stream/chunks.ts'
import { filter } from '../hosts/dynamic/filter.ts'
import { mountResamples } from '../hosts/dynamic/resamples.ts'
import { checkSettings, type DynamicSettings } from '../hosts/dynamic/settings.ts'

/** The bundler supplies both: what the user may have edited at the top of the file, and what that was at first. */
declare const CFG: object
declare const DEFAULTS: DynamicSettings

export function apply(ctx: Pick<Context, 'on'>): void {
  const settings = checkSettings(CFG, DEFAULTS)
  const gate = settings.hardBlockRareScripts ? new ScriptGate(settings.allowedScripts) : undefined
  ctx.on('llm/stream', (request: Request, next: () => AsyncIterable<Chunk>) =>
    applies(settings, request) ? filter(settings, gate, request, next()) : next(),
  )
  ctx.on('tools/pre-execute', async (exec: ToolExecution, next: () => unknown) => {
    const reason = rejectionIn(exec.arguments)
    return reason === undefined ? next() : { kind: 'deny', reason: denial(reason) }
  })
  mountResamples(ctx, settings.maxResamples)
}
