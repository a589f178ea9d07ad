import { applies } from '../config/applies.ts'
import type { Policy } from '../config/policy.ts'
import { Reporter } from '../records/reporter.ts'
import type { Chunk, Request } from './chunks.ts'
import { Guard } from './guard.ts'
import { Response, type Surroundings } from './response.ts'

type Result = IteratorResult<Chunk, undefined>

/** In this order the object has the engine's own shape, which a promise takes without looking for `then`. */
const more = (value: Chunk): Result => ({ value, done: false })

/** The asynchronous shell round a guard. Written by hand, as a generator would cost more than the filtering. */
class FilteredStream implements AsyncIterableIterator<Chunk, undefined> {
  private readonly guard: Guard
  private readonly upstream: AsyncIterator<Chunk>
  /** Set once the upstream will not be read again. It rejects with what is still to be thrown. */
  private ending: Promise<unknown> | undefined

  constructor(upstream: AsyncIterable<Chunk>, response: Response) {
    this.guard = new Guard(response)
    this.upstream = upstream[Symbol.asyncIterator]()
  }

  [Symbol.asyncIterator](): this {
    return this
  }

  next(): Promise<Result> {
    const value = this.guard.response.out.shift()
    if (value) return Promise.resolve(more(value))
    if (this.ending) return this.finish()
    // `then` is the cheaper way to wait, but the dearer when it has to wait again, as it does where text is held.
    return this.guard.response.mode === 'audit' ? this.upstream.next().then(this.onResult, this.onError) : this.read()
  }

  return(): Promise<Result> {
    this.guard.close()
    while (this.guard.response.out.shift());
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
        const value = this.accept(await this.upstream.next())
        if (value) return more(value)
      }
    } catch (error) {
      return this.onError(error)
    }
    return this.next()
  }

  private readonly onResult = (result: IteratorResult<Chunk>): Result | Promise<Result> => {
    const value = this.accept(result)
    return value ? more(value) : this.read()
  }

  private readonly onError = (error: unknown): Promise<Result> => {
    if (!this.ending) this.guard.end(true)
    this.endWith(Promise.reject(error))
    return this.next()
  }

  /** Takes one result of the upstream, and gives the next chunk to yield, if there is one. */
  private accept(result: IteratorResult<Chunk>): Chunk | undefined {
    const { guard } = this
    if (this.ending) return undefined
    if (result.done) {
      guard.end(false)
      this.endWith(Promise.resolve())
    } else {
      if (guard.push(result.value)) return result.value
      if (guard.response.blocked) this.endWith(this.closeUpstream())
    }
    return guard.response.out.shift()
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
