import type { Ending } from '../../lib/core/messages/endings.ts'
import { endingOf } from '../../lib/hosts/dsh/failure-tag.ts'
import type { Turn } from '../dsh.ts'
import { untaggedEnding } from './untagged-ending.ts'

/** Why the filter ended `turn`, if it did. The session keeps the failure for good, while records may be lost. */
export function endingOfTurn(turn: Turn | undefined): Ending | undefined {
  const failure = turn?.end?.data?.reason?.error
  return endingOf(failure) ?? untaggedEnding(failure)
}
