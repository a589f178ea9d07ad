import type { Decision } from '../../core/output/events.ts'
import type { Denial } from '../../core/session/retry-budget.ts'

/** What the core decided during a session's latest response. dsh carries it out later, in other hooks. */
export class Pending {
  decision: Decision | undefined
  /** By call id. */
  readonly denials = new Map<string, Denial>()
  /** How many stand-ins the session has had. */
  standIns = 0
}
