// lib/index.js: the plugin, and all that the package exports.
import { randomBytes } from 'node:crypto'
import type { Defenses } from '../core/input/defenses.ts'
import type { ScanOptions, ScanResult } from '../core/judge/scan-text.ts'
import { parseRow } from '../core/settings/check.ts'
import type { Settings } from '../core/settings/settings.ts'
import { mountHealth } from '../hosts/dsh/compat/health.ts'
import type { Context } from '../hosts/dsh/dsh.ts'
import { mountFailedCalls } from '../hosts/dsh/hooks/failed-calls.ts'
import { mountFirstRun } from '../hosts/dsh/hooks/first-run.ts'
import { mountStreamFilter } from '../hosts/dsh/hooks/stream-filter.ts'
import { mountSubagentLoops } from '../hosts/dsh/hooks/subagent-loops.ts'
import { mountToolGuard } from '../hosts/dsh/hooks/tool-guard.ts'
import { mountInputGuards } from '../hosts/dsh/input-guards.ts'
import { mountRoutes } from '../hosts/dsh/routes/mount.ts'
import { Runtime } from '../hosts/dsh/runtime.ts'
import type * as Engine from './engine.ts'

export { Config } from '../core/settings/check.ts'
export { CFG, PRESETS } from '../core/settings/settings.ts'
export { fence } from '../core/input/fence.ts'

let engine: typeof Engine | undefined
const loadEngine = (): typeof Engine => (engine ??= require('./engine.js') as typeof Engine)

/**
 * Finds leaks in `text`, with the contextual rules unless told otherwise, and never with Track A. A whole set of
 * settings will do for `options`; an unknown key or a bad value throws.
 */
export function scanText(text: string, options?: ScanOptions): ScanResult {
  return loadEngine().scanText(text, options)
}

/** Nine ways to harden a prompt against instructions planted in its data. */
export const defenses: Defenses = Object.freeze<Defenses>({
  list: () => loadEngine().createDefenses(randomBytes).list(),
  get: key => loadEngine().createDefenses(randomBytes).get(key),
})

export const name = 'llm-injection-filter'

/** The plugin's entry. `config` is the plugin row's; if it is invalid, this throws. */
export function apply(ctx: Context, config?: Partial<Settings>): void {
  const runtime = new Runtime(ctx, parseRow(config), loadEngine)
  mountRoutes(ctx, runtime)
  mountStreamFilter(ctx, runtime)
  mountFailedCalls(ctx, runtime)
  mountSubagentLoops(ctx, runtime)
  mountToolGuard(ctx, runtime)
  mountInputGuards(ctx, runtime)
  mountFirstRun(ctx, runtime)
  mountHealth(ctx, runtime)
}
