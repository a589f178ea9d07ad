import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { applyEdits } from '../../lib/core/text/span.ts'
import { anyText, speller } from '../support/arbitraries.ts'
import { asExample, examined, EXAMPLES, rulesIn } from './examined.ts'

const TEXTS = Object.values(EXAMPLES).flatMap(({ hits, misses }) =>
  [...hits, ...misses].map(one => asExample(one).text),
)

const content = fc
  .array(fc.oneof(anyText, fc.constantFrom('\n', ...TEXTS)), { maxLength: 4 })
  .map(parts => parts.join(''))

const file = fc.constantFrom('a.py', 'a.ts', 'a.md', 'a.sh', 'a.yml', 'a.html', 'a.json', 'a.ipynb', '.env', 'a')

const notebookOf = (source, spell) =>
  `{"cells": [{"cell_type": "code", "source": [${source.split(/(?<=\n)/).map(spell)}]}]}`

it('finds nothing in a file that is written back as it was, or only added to', () => {
  return fc.assert(
    fc.property(content, file, (text, name) => {
      expect(rulesIn({ text, file: name, before: text })).toEqual([])
      expect(rulesIn({ text: 'done = 1\n', file: name, before: text, fragment: true })).toEqual([])
    }),
  )
})

it('gives hits, cuts and repairs that lie in the text, in order and apart', () => {
  return fc.assert(
    fc.property(content, content, content, file, (text, head, replaced, name) => {
      const { findings: leaks, cuts } = examined({ text, file: name, before: head + replaced, replaced })
      const hits = leaks.flatMap(leak => leak.hits.map(hit => [hit]))
      for (const spans of [cuts[0], ...hits, ...leaks.map(leak => leak.repair ?? [])]) {
        const offsets = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length]
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b))
      }
    }),
  )
})

it('judges a cell as the same code in a file, however the notebook spells it, and keeps the notebook JSON', () => {
  return fc.assert(
    fc.property(content, speller, (source, spell) => {
      const text = notebookOf(source, spell)
      const { findings: leaks, cuts } = examined({ text, file: 'a.ipynb' })
      expect(rulesIn({ text, file: 'a.ipynb' })).toEqual(rulesIn({ text: source, file: 'a.py' }))
      for (const edits of [cuts[0].map(cut => ({ ...cut, text: '#' })), ...leaks.map(leak => leak.repair ?? [])]) {
        expect(JSON.parse(applyEdits(text, edits)).cells).toHaveLength(1)
      }
    }),
  )
})
