import { applies } from '../settings/applies.ts'
import type { Policy } from '../settings/policy.ts'
import { Reporter } from '../records/reporter.ts'
import type { Chunk, Request } from './chunks.ts'
import { Pipeline } from './pipeline.ts'
import { Response, type Surroundings } from './response.ts'

type Result = IteratorResult<Chunk, undefined>

/** In this order the object has the engine's own shape, which a promise takes without looking for `then`. */
const more = (value: Chunk): Result => ({ value, done: false })

/** Stand for the end of an upstream that gave no `finish`. The stages see them, and the host does not. */
const RAN_OUT: Chunk = { type: 'finish', reason: { kind: 'stop' } }
const THREW: Chunk = { type: 'finish', reason: { kind: 'error' } }

const succeed = (): Promise<void> => Promise.resolve()

/** The asynchronous shell round the pipeline. Written by hand, as a generator would cost more than the filtering. */
class FilteredStream implements AsyncIterableIterator<Chunk, undefined> {
  private readonly pipeline: Pipeline
  private readonly upstream: AsyncIterator<Chunk>
  private readonly holdsText: boolean
  /** Set once the upstream will not be read again. It rejects with what is still to be thrown. */
  private ending: Promise<unknown> | undefined

  constructor(upstream: AsyncIterable<Chunk>, response: Response) {
    this.pipeline = new Pipeline(response)
    this.holdsText = response.mode !== 'audit'
    this.upstream = upstream[Symbol.asyncIterator]()
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  next(): Promise<Result> {
    const ready = this.take()
    if (ready) return Promise.resolve(ready)
    if (this.ending) return this.finish()
    // `then` is the cheaper way to wait, but the dearer when it has to wait again, as it does where text is held.
    return this.holdsText ? this.read() : this.upstream.next().then(this.onResult, this.onError)
  }

  return(): Promise<Result> {
    this.pipeline.close()
    while (this.pipeline.out.shift());
    if (!this.ending) this.endWith(this.closeUpstream())
    return this.finish()
  }

  async throw(error: unknown): Promise<Result> {
    // As in a generator, the caller's error wins over one from closing.
    await this.return().catch(() => {})
    throw error
  }

  /** Reads the upstream until there is something to yield. */
  private async read(): Promise<Result> {
    try {
      while (!this.ending) {
        const ready = this.accept(await this.upstream.next())
        if (ready) return ready
      }
    } catch (error) {
      return this.onError(error)
    }
    return this.next()
  }

  private readonly onResult = (result: IteratorResult<Chunk>): Result | Promise<Result> =>
    this.accept(result) ?? this.read()

  private readonly onError = (error: unknown): Promise<Result> => this.endUpstream(THREW, () => Promise.reject(error))

  private readonly onWorked = (): Result | Promise<Result> => this.takeOrStop() ?? this.next()

  /**
   * Takes one result of the upstream. Gives the next one of ours, unless there is more to read first.
   * A closure in here would cost an allocation for every chunk.
   */
  private accept(result: IteratorResult<Chunk>): Result | Promise<Result> | undefined {
    if (this.ending) return undefined
    if (result.done) return this.endUpstream(RAN_OUT, succeed)
    const work = this.pipeline.push(result.value)
    if (work === true) return more(result.value)
    return work ? work.then(this.onWorked) : this.takeOrStop()
  }

  private takeOrStop(): Result | undefined {
    if (this.pipeline.isStopped && !this.ending) this.endWith(this.closeUpstream())
    return this.take()
  }

  private take(): Result | undefined {
    const chunk = this.pipeline.out.shift()
    return chunk === undefined || chunk === RAN_OUT || chunk === THREW ? undefined : more(chunk)
  }

  private async endUpstream(finish: Chunk, outcome: () => Promise<unknown>): Promise<Result> {
    if (!this.ending) await this.pipeline.push(finish)
    this.pipeline.close()
    this.endWith(outcome())
    return this.next()
  }

  private async closeUpstream(): Promise<void> {
    await this.upstream.return?.()
  }

  private endWith(ending: Promise<unknown>): void {
    // The caller may never ask again, and an unhandled rejection would end the host.
    ending.catch(() => {})
    this.ending = ending
  }

  private async finish(): Promise<Result> {
    const { ending } = this
    this.ending = Promise.resolve()
    await ending
    return { done: true, value: undefined }
  }
}

/** `upstream` filtered, or itself if the settings leave this model alone. */
export function filterStream(
  policy: Policy,
  request: Request,
  around: Surroundings,
  upstream: AsyncIterable<Chunk>,
): AsyncIterable<Chunk> {
  try {
    if (!applies(policy.settings, request)) return upstream
    return new FilteredStream(upstream, new Response(policy, request, around))
  } catch (error) {
    new Reporter(around.sink, request, policy.settings).fault('llm/stream', error)
    return upstream
  }
}
