import { expect, test } from 'vitest'
import { parseList } from '../../lib/storage/ignore-lists.ts'
import { parseProject } from '../../lib/storage/project-file.ts'

const gbk = text => Buffer.from(text.replace('测试', '\xb2\xe2\xca\xd4'), 'latin1')

test.each([
  [
    '{\r\n  "ignorePath": []\r\n}',
    'line 2, column 3: "ignorePath" is not a key of this file. Did you mean "ignorePaths"?',
  ],
  ['{\n  "mode": "audit"\n}', 'line 2, column 3: "mode" is not a key'],
  ['{"ignorePaths": "docs/"}', 'line 1, column 17: "docs/" is not allowed. Expected a list'],
  ['{"allowedWords": [\n"a",\n " "]}', 'line 3, column 2: " " is not allowed. Expected text'],
  ['{"disabledRules": ["PROTA"]}', 'line 1, column 20: "PROTA" is not a rule. Did you mean "PROTO"?'],
  [`{"ignorePaths": ["${'{a,b}'.repeat(7)}"]}`, 'at most 64 patterns'],
  ['{"ignorePaths": [],\n"ignorePaths": ["*"]}', 'line 2, column 1: "ignorePaths" is given twice'],
  ['{"ignorePaths": ["docs\\old"]}', 'line 1, column 23: JSON cannot have "\\\\" there'],
  ['{\n  // ours\n}', 'line 2, column 3: JSON cannot have a comment'],
  ['{"ignorePaths": ["a",\n]}', 'line 1, column 21: JSON cannot have a trailing comma'],
  ['{"ignorePaths": [],\n}', 'line 1, column 19: JSON cannot have a trailing comma'],
  ['{"version": 2, "later": []}', 'a later version wrote it'],
  ['{"version": "1"}', 'Expected the number 1'],
  [`{"ignorePaths": ["${'**/a/'.repeat(5)}"]}`, 'at most 4 of **'],
  ['[]', 'line 1, column 1: [] is not allowed. Expected an object'],
  ['null', 'Expected an object'],
  ['', 'line 1, column 1: the JSON ends too soon'],
  ['['.repeat(100_000), 'the JSON ends too soon'],
  [gbk('{\n"allowedWords": ["测试"]}'), 'line 2, column 19: this is not UTF-8'],
])('a broken project file is refused with its place (%#)', (content, message) => {
  expect(() => parseProject('team.json', Buffer.from(content))).toThrow(message)
})

test('a list may be in GBK, and may hold brackets and escapes that are whole', () => {
  const list = parseList('list', gbk('# [ours\r\n测试/\r\n\\[id\\].ts\r\n*.[ch]\r\n'))
  expect(['测试/a.ts', '[id].ts', 'a.c', 'a.ts'].map(file => list.verdict(file))).toEqual([true, true, true, undefined])
})

test.each([
  ['a\ndocs\\', 'line 2, column 5'],
  ['<<<<<<< HEAD\n*\n', 'line 1, column 1'],
  ['**/a/'.repeat(5), 'line 1, column 21'],
  ['['.repeat(1_000_000), 'line 1, column 4097'],
])('a broken list is refused with its place (%#)', (text, place) => {
  expect(() => parseList('list', Buffer.from(text))).toThrow(place)
})
