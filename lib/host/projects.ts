import { type Policy, policyOf } from '../config/policy.ts'
import type { Settings } from '../config/settings.ts'
import type { Problem } from '../wire/routes.ts'

/** The policy for what a model writes in each workspace. */
export class Projects {
  constructor(_print: (line: string) => void) {}

  policy(settings: Settings, _workspace?: string): Policy {
    return policyOf(settings)
  }

  /** The project files that are broken. */
  problems(): Problem[] {
    return []
  }
}
