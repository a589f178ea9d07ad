import type { Decision } from '../../../core/output/events.ts'
import type { ResponseContext } from '../../../core/output/response.ts'
import type { Denial } from '../../../core/session/retry-budget.ts'

/** What the core decided during a turn's latest response. dsh carries it out later, in other hooks. */
export class Pending {
  decision: Decision | undefined
  response: ResponseContext | undefined
  /** The earlier parts of a reply that is being continued after the token limit. */
  cutReply = ''
  /** By call id. */
  readonly denials = new Map<string, Denial>()
  /** How many stand-ins the turn has had. */
  standIns = 0
}
