import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { literalPattern } from '../../../client/settings/vocabulary.ts'
import { pathMatcher } from '../../../lib/core/settings/globs.ts'

const matcherFor = file => path => pathMatcher([literalPattern(file)])(path)

it.each([
  ['app/[id]/page.tsx', 'app/i/page.tsx'],
  ['notes*.md', 'notes-2.md'],
  ['what?.md', 'whats.md'],
  ['**', 'a'],
  ['{a,b}.md', 'a.md'],
  ['#a.md', 'a.md'],
  ['!a.md', 'a.md'],
  ['ends in a space ', 'ends in a space'],
  ['~/a.ts', 'src/~/a.ts'],
  ['index.ts', 'src/index.ts'],
  ['./docs/../src/a.ts', 'docs/a.ts'],
  ['/srv/项目/a.ts', '/srv/项目/b.ts'],
  ['C:\\code\\a (1).ts', 'C:\\code\\a 1.ts'],
])('ignores %s and not %s', (file, other) => {
  expect([file, other].map(matcherFor(file))).toEqual([true, false])
})

it('ignores just the one file, whatever its name', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab*?[]!#-^$(){,}|+ 文'), minLength: 1, maxLength: 6 })
  await fc.assert(
    fc.property(name, name, (file, other) => {
      expect([file, other].map(matcherFor(file))).toEqual([true, other === file])
    }),
  )
})

it.each(['', '.', 'a/..', '/'])('has no pattern for %j, which names no file', path => {
  expect(literalPattern(path)).toBeUndefined()
})

it.each(['/srv/app', 'C:\\code\\app'])('ignores a file outside %s and none of its namesakes', workspace => {
  const matches = pathMatcher([literalPattern('../a.ts', workspace)])
  const files = ['../a.ts', 'a.ts', 'src/a.ts', '../../a.ts', '../other/a.ts']
  expect(files.filter(file => matches(file, workspace))).toEqual(['../a.ts'])
  expect(literalPattern('../a.ts')).toBeUndefined()
})
