import type { Context } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** Offers Balanced in a headless run, while nothing has ever been saved. */
export function mountFirstRun(_ctx: Context, _runtime: Runtime): void {}
