import type { Context } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** Counts responses and records for `stats`. */
export function mountCounts(_ctx: Context, _runtime: Runtime): void {}
