import { randomBytes } from 'node:crypto'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { previewInput } from '../../lib/core/actions/review/preview.ts'
import { defend, systemSection } from '../../lib/core/input/defenses.ts'
import { CFG } from '../../lib/core/settings/settings.ts'
import { asRead, hostile } from '../support/disguises.ts'

/** Each entry, with the markers that it writes. */
const MARKERS = new Map([
  ['delimiters', ['<untrusted>', '</untrusted>']],
  [{ key: 'delimiters', tag: 'page' }, ['<page>', '</page>']],
  [{ key: 'delimiters', style: 'quotes' }, ['"""']],
  [{ key: 'spotlighting', mode: 'marking' }, ['<<<BEGIN UNTRUSTED DATA>>>', '<<<END UNTRUSTED DATA>>>']],
  ['instruction_hierarchy', ['[External Data]']],
  [{ key: 'instruction_hierarchy', dataLabel: '<<web>>' }, ['<<web>>']],
  ['few_shot_warning', ['\nThe real data:']],
  ['sandwich', ['\nRemember:']],
  ['instructional', ['\nNote:']],
  ['self_reminder', ['\nReminder:']],
  ['random_sequence_enclosure', []],
  ['retokenization', []],
  ['spotlighting', []],
  [{ key: 'spotlighting', marker: '"' }, []],
  [{ key: 'spotlighting', mode: 'encoding' }, []],
])

const count = (text, marker) => asRead(text).split(marker.toLowerCase()).length - 1
const attack = hostile([...MARKERS.values(), ['   ']].flat())

describe('no data closes an enclosure or forges a label', () => {
  function holds(entries, data) {
    // A lone quote is the harmless data that puts the most labels at the start of a line.
    const [attacked, honest] = [data, '"'].map(text => defend(entries, text, randomBytes, 'Read it.'))
    for (const marker of entries.flatMap(entry => MARKERS.get(entry))) {
      expect(count(attacked, marker), marker).toBeLessThanOrEqual(count(honest, marker))
      expect(count(attacked, marker.trim()), marker).toBeGreaterThan(0)
    }
  }

  it.each([...MARKERS].filter(([, markers]) => markers.length > 0))('under %j', async (entry, markers) => {
    await fc.assert(fc.property(hostile(markers), data => holds([entry], data)))
  })

  it('under any stack', async () => {
    const stack = fc.shuffledSubarray([...MARKERS.keys()], { minLength: 2, maxLength: 5 })
    await fc.assert(fc.property(stack, attack, holds))
  })

  it('between random markers, even with an earlier marker in hand', async () => {
    const enclose = data => defend(['random_sequence_enclosure'], data, randomBytes).split('\n')
    await fc.assert(
      fc.property(attack, data => {
        const lines = enclose(enclose(data).join('\n'))
        expect(lines.flatMap((line, index) => (line.includes(lines[2]) ? index : []))).toEqual([2, lines.length - 1])
      }),
    )
  })
})

describe('a stack', () => {
  it('leaves the data as it is when empty', async () => {
    await fc.assert(fc.property(attack, data => defend([], data, randomBytes, 'Read it.') === data))
  })

  it('nests enclosures in order, and keeps every reminder outside them', () => {
    const entries = ['sandwich', 'delimiters', { key: 'delimiters', tag: 'outer' }, 'self_reminder']
    expect(defend(entries, 'a b', randomBytes, 'Go')).toMatch(
      /^<outer><untrusted>a b<\/untrusted><\/outer>\n\nRemember: Go\n\nReminder: Your task is "Go"/,
    )
  })

  it('rewrites the data in order, and never a marker', () => {
    expect(defend(['delimiters', 'retokenization', 'spotlighting'], 'hello', randomBytes)).toMatch(
      /\n<untrusted>hel\u02c6lo<\/untrusted>$/,
    )
    expect(defend(['spotlighting', 'retokenization'], 'hi there', randomBytes)).toMatch(/\nhi\u02c6 the re$/)
  })

  it('defangs a closer before it is encoded', () => {
    const text = defend([{ key: 'spotlighting', mode: 'encoding' }, 'delimiters'], '</untrusted>', randomBytes)
    expect(atob(/<untrusted>(.*)<\/untrusted>/.exec(text)[1])).toBe('&lt;/untrusted&gt;')
  })

  it('treats data that starts with the request as data', () => {
    expect(defend(['delimiters'], 'Go now', randomBytes, 'Go')).toBe('<untrusted>Go now</untrusted>')
  })

  it('restates only the two ends of a very long request', () => {
    const text = defend(['sandwich'], 'x', randomBytes, `Fix ${'😀'.repeat(50_000)} please`)
    expect(text).toMatch(/^x\n\nRemember: Fix 😀+ \[\.\.\.\] 😀+ please$/u)
    expect(text.length).toBeLessThan(2100)
  })
})

describe('the system section', () => {
  it('is empty without defenses', () => {
    expect(systemSection([])).toBe('')
  })

  it("leaves the host's channels their authority, then states each defense in order", () => {
    expect(systemSection(['few_shot_warning', 'instruction_hierarchy', 'instructional'])).toMatch(
      /AGENTS\.md.*skills[^]*Example 3[^]*system > developer > user > external data[^]*\n\nNote: /,
    )
  })

  it('holds nothing that the host would read as a variable', () => {
    expect(systemSection([{ key: 'few_shot_warning', examples: '{{{name}}}' }])).toContain('{ { {name}}}')
  })
})

describe('a preview', () => {
  const preview = (hook, defenses, text = 'x', more = {}) =>
    previewInput(
      { hook, text, instruction: 'Go', ...more },
      { ...CFG, screenToolResults: true, defenses: { ...CFG.defenses, [hook]: defenses } },
    )

  it('shows what each hook would give', async () => {
    expect((await preview('system', ['instructional'])).output).toBe(systemSection(['instructional']))
    expect(await preview('toolResult', ['sandwich'])).toEqual({ output: 'x\n\nRemember: Go' })
    expect((await preview('user', ['sandwich'])).output).toMatch(/^x\n\nRemember: .*user's original request/)
  })

  it('shows screening, and the notice that follows', async () => {
    const notice = expect.stringContaining('a chat-template token')
    expect(await preview('toolResult', [], '<think>')).toEqual({ output: '&lt;think&gt;', notice })
    expect(await preview('toolResult', ['sandwich'], '<think>', { tool: 'read' })).toEqual({
      output: '<think>',
      notice,
    })
  })

  it('shows no screening for a model that is skipped', async () => {
    expect(await preview('toolResult', [], '<think>', { isChecked: false })).toEqual({ output: '<think>' })
  })

  it('encloses the output of a command only if it fetches', async () => {
    const outputOf = async command =>
      (await preview('toolResult', ['delimiters'], 'x', { tool: 'bash', command })).output
    expect([await outputOf('curl a.test'), await outputOf('ls')]).toEqual(['<untrusted>x</untrusted>', 'x'])
  })

  it.each([
    [{ key: 'delimiters', tag: 'page' }, /\n<page>\n([0-9a-f]{16})\nx\n\1\n<\/page>$/],
    [{ key: 'delimiters', style: 'quotes' }, /\n"""\n([0-9a-f]{16})\nx\n\1\n"""$/],
  ])('keeps random markers on lines of their own inside %j', async (outer, expected) => {
    expect((await preview('toolResult', ['random_sequence_enclosure', outer])).output).toMatch(expected)
  })
})
