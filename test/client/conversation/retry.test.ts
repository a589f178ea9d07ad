import { describe, expect, it } from 'vitest'
import { findRequest, sendFirst } from '../../../client/conversation/retry.ts'

const user = text => ({ kind: 'user', data: { content: [{ type: 'image' }, { type: 'text', text }] } })
const context = { kind: 'context', data: { content: [{ type: 'text', text: 'from the host' }] } }

/** A session whose history comes a page at a time, newest first. A page lists the nodes of each turn. */
function sessionWith(...pages) {
  let loaded = 1
  const nodes = turn => pages.slice(0, loaded).flatMap(page => page[turn] ?? [])
  return () => ({
    hasMore: loaded < pages.length,
    chat: { order: [loaded], nodes: { get: node => node }, locations: { getTurn: nodes } },
    loadOlder: async () => void loaded++,
  })
}

describe('the request of a turn', () => {
  it('is what the user typed in that turn, however far back its start is', async () => {
    expect(await findRequest(sessionWith({ 1: [user('first'), context], 2: [user('second')] }), 1)).toBe('first')
    expect(await findRequest(sessionWith({ 1: [context] }, {}, { 1: [user('long ago')] }), 1)).toBe('long ago')
  })

  it('is the words as typed, from the host or from a session that 2.0.0 stored', async () => {
    const encoded = user('Zmlyc3Q=')
    const stored = { ...encoded, data: { ...encoded.data, source: { typed: 'first' } } }
    expect(await findRequest(sessionWith({ 1: [encoded] }), 1, 'first')).toBe('first')
    expect(await findRequest(sessionWith({ 1: [stored] }), 1)).toBe('first')
  })

  it('is empty where no typed text began the turn, or history will not load', async () => {
    expect(await findRequest(sessionWith({ 1: [context] }), 1, 'an earlier request')).toBe('')
    expect(await findRequest(() => ({ ...sessionWith({}, {})(), loadOlder: async () => {} }), 1)).toBe('')
  })
})

describe('with follow-ups waiting', () => {
  function waiting(texts, refuses = () => false) {
    const steps = []
    const queue = texts.map((text, id) => ({ id, text, placement: 'queued' }))
    const send = async (text, mode) => (refuses(text) ? 'unsupported' : void steps.push(`${mode} ${text}`))
    return { steps, queue, send, unqueue: async id => steps.push(`take ${id}`) }
  }

  it('goes first, and they keep their order', async () => {
    const session = waiting(['a', 'b'])
    expect(await sendFirst(session, 'again')).toEqual({ unsent: [] })
    expect(session.steps).toEqual(['take 0', 'take 1', 'queue again', 'queue a', 'queue b'])
  })

  it('steers instead where one could not be put back', async () => {
    const session = waiting(['a', null])
    await sendFirst(session, 'again')
    expect(session.steps).toEqual(['steer again'])
  })

  it('gives back those that the host would not take again', async () => {
    expect(
      await sendFirst(
        waiting(['a', 'b'], text => text === 'b'),
        'again',
      ),
    ).toEqual({ why: 'unsupported', unsent: ['b'] })
  })
})
