import * as fc from 'fast-check'
import ignore from 'ignore'
import { expect, test } from 'vitest'
import { parseRow } from '../../lib/core/settings/check.ts'
import { pathMatcher } from '../../lib/core/settings/globs.ts'
import { matchesTool } from '../../lib/core/text/patterns.ts'

test.each([
  [['locales/'], '/srv/app/locales/ru.js', 'locales.js'],
  [['docs/*.md'], 'C:\\code\\Docs\\a.md', 'docs/../a.md'],
  [['cafe\u0301.md'], 'caf\u00e9.md', 'cafe.md'],
  [['*.md', '!README.md'], 'a.md', 'README.md'],
  [['*.{po,json}'], 'i18n/ru.json', 'ru.js'],
  [['{src,test}/{a,b{1,2}}.ts'], 'test/b2.ts', 'test/b.ts'],
  [['a{,.min}.js', '!{x,y}/a.js'], 'a.js', 'y/a.js'],
  [['{{name}}.txt'], '{{name}}.txt', 'name.txt'],
])('%j matches %s and not %s', (globs, path, other) => {
  const matches = pathMatcher(globs)
  expect([matches(path), matches(other)]).toEqual([true, false])
})

test.each([
  ['test/', '/home/test/shop', 'src/test/a.ts', 'src/a.ts'],
  ['/fixtures/', '/srv/shop', 'fixtures/a.ts', '../fixtures/a.ts'],
  ['/app/', '/app', 'app/page.tsx', 'lib/a.ts'],
  ['/app/**', '/app', 'app/page.tsx', 'a.ts'],
  ['*.po', '/srv/shop', '../other/ru.po', '../other/ru.ts'],
  ['app/(auth)/', '/srv/shop', 'app/(auth)/a.ts', 'app/auth/a.ts'],
  ['/srv/shop/src/\\[id\\].ts', '/srv/shop', 'src/[id].ts', 'src/i.ts'],
  ['/srv/other/a.ts', '/srv/shop', '../other/a.ts', 'other/a.ts'],
  ['/srv/shop/locales/', '/srv/shop', 'locales/ru.js', 'src/locales/ru.js'],
  ['/C:/code/shop/a.ts', 'c:\\code\\shop', 'a.ts', 'src/a.ts'],
])('%s in the workspace %s matches %s and not %s', (glob, workspace, path, other) => {
  const matches = pathMatcher([glob])
  expect([matches(path, workspace), matches(other, workspace)]).toEqual([true, false])
})

test('passing over patterns by their plain text never changes the answer', async () => {
  const pieces = (...choices) => fc.array(fc.constantFrom(...choices), { minLength: 1, maxLength: 5 })
  const pattern = pieces('a', 'B', '.x', '词', '*', '?', '/a', '[ab]', '[!a]', '\\a', '/**/b').map(parts =>
    parts.join(''),
  )
  const patterns = fc.array(fc.tuple(fc.constantFrom('/', '!/', '**/', '!**/'), pattern).map(parts => parts.join('')))
  const path = pieces('a', 'A', 'b', 'ab', 'a.x', '词').map(steps => steps.join('/'))
  await fc.assert(
    fc.property(patterns, path, (globs, file) => pathMatcher(globs)(file) === ignore().add(globs).ignores(file)),
  )
})

test('a glob may stand for 64 others, and no more', () => {
  expect(parseRow({ ignorePaths: ['{a,b}'.repeat(6)] }).ignorePaths).toHaveLength(1)
  expect(() => parseRow({ ignorePaths: ['{a,b}'.repeat(100)] })).toThrow('braces that make at most 64 globs')
})

test.each([
  ['web_search', 'web_search', true],
  ['web_search', 'web_search2', false],
  ['mcp__*', 'mcp__a__b', true],
  ['mcp__*', 'my_mcp__a', false],
  ['mcp__*__get*', 'mcp__a__get_page', true],
  ['mcp__*__get*', 'mcp__get', false],
  ['a*a', 'a', false],
  ['a.c', 'abc', false],
])('matches the pattern %s with the tool %s: %s', (pattern, name, matches) => {
  expect(matchesTool(pattern, name)).toBe(matches)
})
