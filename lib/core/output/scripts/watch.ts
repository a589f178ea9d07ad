import { strayBanner, strayFinding } from '../../judge/stray.ts'
import type { Text } from '../../messages/message.ts'
import type { Place, ScriptFinding } from '../../records/log.ts'
import type { ScriptGate } from '../../text/scripts.ts'
import type { Response } from '../response.ts'

/** The banner is one line, so its sample is shorter than a record's. */
const BANNER_SAMPLE = 80

/** Track A's state for one response. */
export class Watch {
  readonly response: Response
  /** Absent once a compaction has had its one record. */
  gate: ScriptGate | undefined

  constructor(response: Response, gate: ScriptGate) {
    this.response = response
    this.gate = gate
  }

  /** Reports the last character of `text`. Returns whether the response goes on, as only a compaction does. */
  offend(text: string, where: Text, context: Place & Pick<ScriptFinding, 'block'>): boolean {
    const { response } = this
    const { reporter, policy } = response
    const finding = (length: number): ReturnType<typeof strayFinding> =>
      strayFinding(text, where, reporter.origin, length)
    const report = (): void => reporter.script({ ...finding(policy.settings.maxSampleLen), ...context })
    if (response.recordOnly) {
      this.gate = undefined
      report()
      return true
    }
    return response.stop({
      conclude() {
        report()
        return strayBanner(finding(BANNER_SAMPLE), response.language)
      },
    })
  }
}
