import type { Answer, Call, Query, Result, Route } from './api.ts'
import { Cell } from './cell.ts'

type Tab = Pick<Document, 'visibilityState' | 'addEventListener' | 'removeEventListener'>

const POLL_MS = 2500

/** These cost the host more, and change less. */
const SLOWER: Partial<Record<Route, number>> = { stats: 10_000, host: 20_000 }

/**
 * One route's answer, kept fresh while some component follows it and the tab is in view.
 * Beside a fault, the value is the last one seen.
 */
export class Feed<Value> extends Cell<Result<Value>> {
  readonly #read: () => Promise<Result<Value>>
  readonly #pollMs: number
  readonly #tab: Tab
  #timer: ReturnType<typeof setTimeout> | undefined
  /** Counts reads and answers, so that a slow read cannot bring back an older value. */
  #serial = 0

  constructor(read: () => Promise<Result<Value>>, pollMs: number, tab: Tab) {
    super({})
    this.#read = read
    this.#pollMs = pollMs
    this.#tab = tab
  }

  readonly refresh = async (): Promise<Result<Value>> => {
    clearTimeout(this.#timer)
    const serial = ++this.#serial
    const result = await this.#read()
    if (serial === this.#serial) this.accept(result)
    return result
  }

  /** Takes an answer, which may have come by another route. */
  accept({ value = this.get().value, fault }: Result<Value>): void {
    this.#serial++
    clearTimeout(this.#timer)
    if (this.listeners.size === 0) return
    if (JSON.stringify({ value, fault }) !== JSON.stringify(this.get())) this.set({ value, fault })
    this.#timer = setTimeout(this.#poll, fault ? Math.min(POLL_MS, this.#pollMs) : this.#pollMs)
  }

  readonly #poll = (): void => {
    if (this.#tab.visibilityState !== 'hidden') void this.refresh()
  }

  protected override followed(isFollowed: boolean): void {
    this.#tab[isFollowed ? 'addEventListener' : 'removeEventListener']('visibilitychange', this.#poll)
    if (isFollowed) return void this.refresh()
    clearTimeout(this.#timer)
    // The next follower must not be shown what was true long ago.
    this.set({})
  }
}

export type FeedOf = <Name extends Route>(route: Name, query?: Query) => Feed<Answer<Name>>

/** Gives all who ask for the same route and query the same feed. */
export function sharedFeeds(call: Call, tab: Tab): FeedOf {
  const feeds = new Map<string, unknown>()
  return <Name extends Route>(route: Name, query: Query = {}) => {
    const key = `${route}?${JSON.stringify(query)}`
    if (!feeds.has(key)) feeds.set(key, new Feed(() => call(route, { query }), SLOWER[route] ?? POLL_MS, tab))
    return feeds.get(key) as Feed<Answer<Name>>
  }
}
