// The core of the filter: a chunk goes through the stages, and what may be yielded comes out.
import { Queue } from '../text/queue.ts'
import { type CallDelta, type Chunk, filteredFinish, isFailure, type TextDelta, textOfDelta } from './chunks.ts'
import { leaksStage } from './leaks/stage.ts'
import { loopsStage } from './loops.ts'
import { recoveryStage } from './recovery/stage.ts'
import type { Response, Stop } from './response.ts'
import { scriptsStage } from './scripts/stage.ts'
import { Shortcut } from './shortcut.ts'
import type { DeltaReader, Stage, StageMaker } from './stage.ts'
import { standIn } from './stand-in.ts'

/** In order. Loops see all that arrives, and a recovered call is judged like any other. */
const STAGES: readonly StageMaker[] = [loopsStage, recoveryStage, scriptsStage, leaksStage]

export class Pipeline {
  readonly response: Response
  /** Chunks ready to be yielded: the last stage's own queue. */
  readonly out: Queue<Chunk>
  /** Set once a stage has ended the response, and the last chunk is in `out`. */
  isStopped = false
  private readonly stages: Stage[]
  private readonly shortcut = new Shortcut()
  private hasBegun = false
  /** The latest ending, and the first stage after the one that made it. Only those stages still take chunks. */
  private stopped: { by: Stop; firstLive: number } | undefined

  constructor(response: Response) {
    this.response = response
    this.stages = STAGES.flatMap(make => make(response) ?? [])
    this.out = this.stages.at(-1)?.out ?? new Queue()
  }

  /** True for a chunk that is to be yielded as it is. Otherwise the result is in `out`, once any promise is over. */
  push(chunk: Chunk): boolean | Promise<void> {
    const { shortcut } = this
    if (!shortcut.admits(chunk)) return this.passAll(chunk)
    if (shortcut.reader) return this.passTo(shortcut.reader, chunk as TextDelta | CallDelta)
    return shortcut.length === this.stages.length || this.passFrom(shortcut.length, chunk)
  }

  /** Nothing more will be read. */
  close(): void {
    this.closeStages()
    this.response.reporter.close()
  }

  private passAll(chunk: Chunk): boolean | Promise<void> {
    const { shortcut, stages, response } = this
    shortcut.close()
    if (!this.hasBegun) this.begin(chunk)
    const text = textOfDelta(chunk)
    if (text === undefined) return this.passFrom(0, chunk)
    const delta = chunk as TextDelta | CallDelta
    const tape = response.tapeOf(delta.index)
    tape.append(text)
    const result = this.passFrom(0, chunk)
    if (!response.ending && typeof result === 'boolean') shortcut.open(delta, tape, stages)
    return result
  }

  /** The way of nearly every delta where text is held: straight to its block's reader in the last stage. */
  private passTo(reader: DeltaReader, delta: TextDelta | CallDelta): boolean | Promise<void> {
    const last = this.stages.length - 1
    try {
      if (reader.push(delta)) return true
    } catch (error) {
      this.shortcut.close()
      this.recover(this.stages[last] as Stage, delta, error)
    }
    return this.response.ending ? this.settle(last, false) : false
  }

  private begin(first: Chunk): void {
    this.hasBegun = true
    if (!isFailure(first)) this.attempt(() => this.response.around.onAnswer?.())
  }

  private passFrom(first: number, chunk: Chunk): boolean | Promise<void> {
    const { length } = this.stages
    for (let at = first; at < length; at++) {
      const result = this.offer(at, chunk)
      if (result === true) continue
      // What the last stage lets go of needs no moving.
      return result === false && at === length - 1 && !this.response.ending ? false : this.settle(at, result)
    }
    return true
  }

  /** A fault of ours must not cost the user a response: the stage lets go of what it holds, and the chunk follows. */
  private offer(at: number, chunk: Chunk): boolean | Promise<void> {
    const stage = this.stages[at] as Stage
    try {
      const result = stage.push(chunk)
      return typeof result === 'boolean' ? result : result.catch(this.recover.bind(this, stage, chunk))
    } catch (error) {
      this.recover(stage, chunk, error)
      return false
    }
  }

  private recover(stage: Stage, chunk: Chunk, error: unknown): void {
    this.response.reporter.fault('llm/stream', error)
    if (this.response.ending !== this.stopped?.by) return
    this.attempt(() => stage.recover(chunk))
    stage.out.push(chunk)
  }

  /** Stage `at` has taken a chunk. Moves what each stage has let go of through the stages after it. */
  private settle(at: number, work: false | Promise<void>): false | Promise<void> {
    if (work) return this.settleAfter(at, work)
    const { stages, response } = this
    this.noteStop(at)
    for (let next = Math.max(at, 1); next < stages.length; next++) {
      const source = stages[next - 1] as Stage
      const stage = stages[next] as Stage
      while (next >= (this.stopped?.firstLive ?? 0) && source.out.first) {
        const chunk = source.out.shift() as Chunk
        const result = this.offer(next, chunk)
        if (result === true) stage.out.push(chunk)
        else if (result) return this.settle(next, result)
        else this.noteStop(next)
      }
    }
    if (response.ending) this.conclude(response.ending)
    return false
  }

  private async settleAfter(at: number, work: Promise<void>): Promise<void> {
    await work
    await this.settle(at, false)
  }

  private noteStop(at: number): void {
    const { ending } = this.response
    if (ending && ending !== this.stopped?.by) this.stopped = { by: ending, firstLive: at + 1 }
  }

  private conclude(ending: Stop): void {
    // Before the text is blanked, so that the page is never left with nothing.
    if (ending.discards || this.response.policy.settings.maxResamples > 0)
      for (const chunk of standIn(this.response.around.session)) this.out.push(chunk)
    this.closeStages()
    this.out.push(filteredFinish(ending.conclude()))
    this.response.reporter.close()
    this.isStopped = true
  }

  private closeStages(): void {
    this.shortcut.close()
    for (const stage of this.stages) this.attempt(() => stage.close?.())
  }

  private attempt(step: () => void): void {
    try {
      step()
    } catch (error) {
      this.response.reporter.fault('llm/stream', error)
    }
  }
}
