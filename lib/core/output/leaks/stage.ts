import { BlockStage } from '../block-stage.ts'
import type { StageMaker } from '../stage.ts'
import { LeaksInCall } from './call.ts'
import { LeaksInText } from './text.ts'

/** Track B. It is the last stage, so the blocks that are open in it are those that the host has seen open. */
export const leaksStage: StageMaker = response =>
  new BlockStage(response, {
    text: (kind, out, index) => new LeaksInText(response, kind, out, index),
    call: (out, index) => new LeaksInCall(response, out, index),
  })
