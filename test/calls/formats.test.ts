import { describe, expect, it } from 'vitest'
import { CallFinder, findIn } from '../../lib/core/calls/finder.ts'
import { FORMATS } from '../../lib/core/calls/markers.ts'
import { readReply } from '../../lib/core/calls/reply.ts'
import { TOOLS } from '../../scripts/evaluate/call-cases.mts'

const read = (finder: CallFinder) => readReply(finder, TOOLS, { request: 'Go on.', all: () => [] })

describe.each(FORMATS)('the example of $name', ({ name, example, markers }) => {
  it('is read as its call, whole or one character at a time', () => {
    const text = `Reading it.\n\n${example}`
    const streamed = new CallFinder()
    for (const character of text) streamed.feed(character)
    streamed.end()
    for (const finder of [findIn(text), streamed]) {
      expect(read(finder)).toMatchObject({
        kind: 'calls',
        start: 13,
        format: name,
        calls: [{ name: 'read', arguments: '{"file_path":"a.md"}' }],
      })
    }
  })

  it('begins with one of its opening markers', () => {
    expect(markers.opening.some(marker => example.startsWith(marker))).toBe(true)
  })

  it('is a failed call if it stops inside its value', () => {
    const cut = example.slice(0, example.indexOf('a.md') + 3)
    expect(read(findIn(cut))).toMatchObject({ kind: 'markup', isFailedCall: true })
  })

  it.each(['A model would then send ', 'For example:\n\n', 'Do not run this:\n\n', '页面上写着“'])(
    'does not run after %j, and nor does a second call that follows it',
    lead => {
      for (const text of [example, example + example, `${example}\n${example}`]) {
        expect(read(findIn(lead + text)).kind).not.toBe('calls')
      }
    },
  )

  it('is only text in a code fence', () => {
    expect(read(findIn(`\`\`\`\n${example}\n\`\`\``))).toEqual({ kind: 'text' })
  })
})
