import { strayBanner, strayFinding } from '../../core/judge/reasons.ts'
import type { Text } from '../../core/messages/message.ts'
import { Log, type Place, type ScriptFinding } from '../../core/records/log.ts'
import { Queue } from '../../core/text/collections.ts'
import type { ScriptGate } from '../../core/text/scripts.ts'
import { characterAt } from '../../core/text/span.ts'
import { endingMessage } from '../dsh/failure-tag.ts'
import {
  type CallChunk,
  type CallEndChunk,
  type Chunk,
  filteredFinish,
  type Request,
  type TextChunk,
  type TextEndChunk,
} from '../dsh/stream/chunks.ts'
import { callBlock } from './call.ts'
import type { DynamicSettings } from './settings.ts'
import { textBlock } from './text.ts'

/** What the blocks of one response share. */
export interface Shared {
  readonly settings: DynamicSettings
  readonly mode: DynamicSettings['mode']
  readonly log: Log
  readonly out: Queue<Chunk>
  nextNumber(): number
  /** Track A: the offset of the first stray character, or -1. */
  strayAt(text: string, final: boolean): number
  /** Reports the stray at `at`. Returns whether the response ends. */
  offend(text: string, at: number, where: Text, context: Place & Pick<ScriptFinding, 'block'>): boolean
}

/** Both tracks for one block. */
export interface Block {
  push(delta: TextChunk | CallChunk): void
  /** A block that is `cutShort` may stop inside a character. */
  end(chunk: TextEndChunk | CallEndChunk | undefined, cutShort: boolean): void
  /** Lets go of all that is held. */
  flush(): void
  /** Reports what was found in a block that will yield nothing more. */
  abandon?(): void
}

/** `upstream` under Track A and the classic rules. */
export async function* filter(
  settings: DynamicSettings,
  gate: ScriptGate | undefined,
  request: Request,
  upstream: AsyncIterable<Chunk>,
): AsyncGenerator<Chunk> {
  const log = new Log(line => console.error(line), request, settings)
  const out = new Queue<Chunk>()
  const blocks = new Map<number, Block>()
  // A blocked compaction would be tried again at every step, so what it holds is only recorded.
  const recordOnly = request.purpose === 'compaction'
  let placeholders = 0
  let conclude: (() => string) | undefined
  const shared: Shared = {
    settings,
    log,
    out,
    mode: recordOnly ? 'audit' : settings.mode,
    nextNumber: () => ++placeholders,
    strayAt: (text, final) => gate?.firstOutside(text, final) ?? -1,
    offend(text, at, where, context) {
      const upTo = text.slice(0, at) + characterAt(text, at)
      const report = (): string => {
        log.script({ ...strayFinding(upTo, where, request, settings.maxSampleLen), ...context })
        const { reason, ending } = strayBanner(upTo, where, request)
        return endingMessage(reason.en, ending)
      }
      gate = undefined
      if (recordOnly) report()
      else conclude = report
      return !recordOnly
    },
  }

  function endAll(cutShort: boolean): void {
    for (const block of blocks.values()) if (!conclude) block.end(undefined, cutShort)
  }

  function route(chunk: Chunk): void {
    const kind = chunk.type === 'block-end' ? chunk.block.type : chunk.type.replace('-delta', '')
    if (chunk.type === 'finish') endAll(/^(?:error|aborted|max-tokens)$/.test(chunk.reason.kind))
    if (chunk.type === 'block-start' || !('index' in chunk) || !/^(?:text|reasoning|tool-call)$/.test(kind)) {
      return conclude ? undefined : out.push(chunk)
    }
    const { index } = chunk
    const block =
      blocks.get(index) ??
      (kind === 'text' || kind === 'reasoning' ? textBlock(shared, kind) : callBlock(shared, index))
    blocks.set(index, block)
    if (chunk.type !== 'block-end') return block.push(chunk)
    block.end(chunk, false)
    if (!conclude) blocks.delete(index)
  }

  function close(): void {
    for (const block of blocks.values()) block.abandon?.()
    blocks.clear()
  }

  function* ready(): Generator<Chunk> {
    if (conclude) {
      close()
      out.push(filteredFinish(conclude()))
    }
    while (out.first) yield out.shift() as Chunk
  }

  try {
    for await (const chunk of upstream) {
      try {
        route(chunk)
      } catch (error) {
        // A fault of ours must not cost the user a response.
        log.fault('llm/stream', error)
        for (const block of blocks.values()) block.flush()
        blocks.clear()
        out.push(chunk)
      }
      yield* ready()
      if (conclude || chunk.type === 'finish') return
    }
    // The host runs a call from its deltas alone, so a block with no `block-end` is judged all the same.
    endAll(false)
    yield* ready()
  } finally {
    close()
    log.close()
  }
}
