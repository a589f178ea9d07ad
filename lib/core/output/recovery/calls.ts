import type { Reply } from '../../calls/reply.ts'
import { fileOf } from '../../session/tools.ts'
import { say } from '../../messages/turns.ts'
import { workspacePath } from '../../text/path.ts'
import { sampleAround } from '../../text/sample.ts'
import type { Chunk, Finish } from '../chunks.ts'
import type { Response } from '../response.ts'

/** An id need only be unique in its session. */
const newId = (): string => `call_${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}`

/** Records the recovered calls, and gives their chunks from index `first` on, with the finish that follows them. */
export function recoveredChunks(
  response: Response,
  reply: Reply & { kind: 'calls' },
  first: number,
  finish: Finish,
): Chunk[] {
  const { reporter, policy, conversation } = response
  const chunks = reply.calls.flatMap((call, at): Chunk[] => {
    const [index, id, { name }] = [first + at, newId(), call]
    const path = fileOf(name, JSON.parse(call.arguments))
    response.tapeOf(index).append(call.arguments)
    reporter.scored({
      ...sampleAround(call.arguments, { start: 0, end: 0 }, policy.settings.maxSampleLen),
      action: 'recovered',
      rules: [{ id: 'call-as-text', family: 'RECOVERY' }],
      reason: say('recovered', { tool: name, dialect: reply.format }),
      callId: id,
      toolName: name,
      file: path && workspacePath(path, conversation.workspace),
    })
    return [
      { type: 'block-start', index, blockType: 'tool-call' },
      { type: 'tool-call-delta', index, id, name, argumentsDelta: call.arguments },
      { type: 'block-end', index, block: { type: 'tool-call', id, ...call } },
    ]
  })
  // The host drops the replay state, and with it the reasoning's signatures, unless it has an entry for each block.
  const { replayState } = finish
  const blocks = replayState?.blocks && [...replayState.blocks, ...reply.calls.map(() => ({ type: 'tool-call' }))]
  return [
    ...chunks,
    { ...finish, reason: { kind: 'tool-calls' }, ...(blocks && { replayState: { ...replayState, blocks } }) },
  ]
}
