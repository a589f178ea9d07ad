import { expect, it } from 'vitest'
import { nearestLines } from '../../lib/core/turn/failed-edit.ts'

const constants = Array.from({ length: 200 }, (_, n) => `K${n} = ${7 * n}\n`).join('')
const AREA = 'def area(r):\n    return math.pi * r ** 2'
const FILE = `import math\n${constants}def side(r):\n    return r * 2\n\n${AREA}\n\n${constants}\t// 计算订单的总价\n\ttotal := sum(items)\n`

it.each([
  ['its spacing', 'def area(r):\n  return math.pi*r**2', AREA],
  ['a word', 'def area(radius):\n    return math.pi * radius ** 2', AREA],
  ['line numbers', '205: def area(r):\n206:     return math.pi * r ** 2', AREA],
  [
    'its indentation, in Chinese',
    '    // 计算订单总价\n    total := sum(items)',
    '\t// 计算订单的总价\n\ttotal := sum(items)',
  ],
])('finds the lines that an old text misses by %s, exactly as they are', (_, wanted, lines) => {
  const { first, last, text } = nearestLines(FILE, wanted)
  expect(text).toContain(lines)
  expect(text).toBe(
    FILE.split('\n')
      .slice(first - 1, last)
      .join('\n'),
  )
  expect(last - first).toBeLessThan(6)
})

it.each([
  ['nothing is like it', FILE, 'class Invoice:\n    customer = None'],
  ['it has no word', FILE, '})'],
  ['the line is too long to show', 'area(r);'.repeat(2000), 'area( r )'],
])('shows nothing if %s', (_, file, wanted) => expect(nearestLines(file, wanted)).toBeUndefined())
