import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Feed, sharedFeeds } from '../../../client/data/feed.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function follow(read) {
  const tab = Object.assign(new EventTarget(), { visibilityState: 'visible' })
  const become = state => Object.assign(tab, { visibilityState: state }).dispatchEvent(new Event('visibilitychange'))
  const feed = new Feed(read, 100, tab)
  const listener = vi.fn()
  return { feed, become, listener, leave: feed.subscribe(listener) }
}

const slowly = result => () => new Promise(resolve => setTimeout(resolve, 1000, result))

it('rests while the tab is hidden, reads at once when it is shown, and tells only of a change', async () => {
  const read = vi.fn(async () => ({ value: [1] }))
  const { become, listener } = follow(read)
  await vi.advanceTimersByTimeAsync(250)
  become('hidden')
  await vi.advanceTimersByTimeAsync(10_000)
  expect(read).toHaveBeenCalledTimes(3)
  become('visible')
  expect(read).toHaveBeenCalledTimes(4)
  expect(listener).toHaveBeenCalledTimes(1)
})

it('keeps the last value beside a fault, and drops the fault when the host is back', async () => {
  const answers = [{ value: 1 }, { fault: 'down' }, { value: 2 }]
  const { feed } = follow(async () => answers.shift())
  await vi.advanceTimersByTimeAsync(100)
  expect(feed.get()).toEqual({ value: 1, fault: 'down' })
  await vi.advanceTimersByTimeAsync(100)
  expect(feed.get()).toEqual({ value: 2 })
})

it('does not let a slow read bring back an older value', async () => {
  const { feed } = follow(slowly({ value: 'old' }))
  await vi.advanceTimersByTimeAsync(950)
  feed.accept({ value: 'new' })
  await vi.advanceTimersByTimeAsync(60)
  expect(feed.get().value).toBe('new')
})

it('leaves no timer and no value once nobody follows, though a read was under way', async () => {
  const { feed, leave } = follow(slowly({ value: 1 }))
  await vi.advanceTimersByTimeAsync(1500)
  leave()
  await vi.advanceTimersByTimeAsync(1000)
  expect([feed.get(), vi.getTimerCount()]).toEqual([{}, 0])
})

it('is one feed for all who ask the same', () => {
  const feedOf = sharedFeeds()
  expect(feedOf('records', { sessionId: 'a' })).toBe(feedOf('records', { sessionId: 'a' }))
  expect(feedOf('records', { sessionId: 'a' })).not.toBe(feedOf('records'))
})
