import { randomBytes } from 'node:crypto'
import { parseRow } from '../config/check.ts'
import type { Settings } from '../config/settings.ts'
import { createDefenses, type Defenses } from '../defenses/api.ts'
import { mountCounts } from '../host/counts.ts'
import type { Context } from '../host/dsh.ts'
import { mountFirstRun } from '../host/first-run.ts'
import { mountInputGuards } from '../host/input-guards.ts'
import { mountRetry } from '../host/retry.ts'
import { mountRoutes } from '../host/routes/mount.ts'
import { Runtime } from '../host/runtime.ts'
import { mountStreamFilter } from '../host/stream-filter.ts'
import { mountSubagentLoops } from '../host/subagent-loops.ts'
import { mountToolGuard } from '../host/tool-guard.ts'

export { Config } from '../config/check.ts'
export { scanText } from '../judge/scan-text.ts'
export { CFG, PRESETS } from '../config/settings.ts'
export { fence } from '../defenses/api.ts'

/** Nine ways to harden a prompt against instructions planted in its data. */
export const defenses: Defenses = createDefenses(randomBytes)

export const name = 'llm-injection-filter'

/** The plugin's entry. `config` is the plugin row's; if it is invalid, this throws. */
export function apply(ctx: Context, config?: Partial<Settings>): void {
  const runtime = new Runtime(ctx, parseRow(config))
  mountRoutes(ctx, runtime)
  mountStreamFilter(ctx, runtime)
  mountRetry(ctx, runtime)
  mountSubagentLoops(ctx, runtime)
  mountToolGuard(ctx, runtime)
  mountInputGuards(ctx, runtime)
  mountCounts(ctx, runtime)
  mountFirstRun(ctx, runtime)
}
