import { BlockStage } from '../block-stage.ts'
import type { StageMaker } from '../stage.ts'
import { ScriptsInCall } from './call.ts'
import { ScriptsInText } from './text.ts'
import { Watch } from './watch.ts'

/** Track A: one character outside the allowed scripts ends the response. */
export const scriptsStage: StageMaker = response => {
  const { gate } = response.policy
  if (!gate) return undefined
  const watch = new Watch(response, gate)
  return new BlockStage(response, {
    text: (kind, out, index) => new ScriptsInText(watch, kind, out, index),
    call: (out, index) => new ScriptsInCall(watch, out, index),
  })
}
