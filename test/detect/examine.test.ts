import { describe, expect, it } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { standInsIn } from '../../lib/core/detect/placeholders.ts'
import { replaceSpans } from '../../lib/core/text/span.ts'
import { INCIDENT } from '../../scripts/rig/incident.mts'
import { run, textBlock } from '../support/streams.ts'
import { examined, repaired, rulesIn } from './examined.ts'
import { compileRules } from '../../lib/core/detect/catalog.ts'
import { examine } from '../../lib/core/detect/examine.ts'
import { Scanner } from '../../lib/core/detect/scanner/scanner.ts'

const contextual = compileRules({ ruleSet: 'contextual', extraKeywords: [], disabledRules: [] })
const hitsIn = example => examined(example).findings.flatMap(leak => leak.hits)
const whyIn = example => examined(example).excused.map(({ rule, why }) => `${rule.id} ${why.code}`)
const stripped = example => replaceSpans(example.text, examined(example).cuts[0], () => '#')
const escaped = text => text.replace(/[^\0-\x7f]|</g, unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

describe('evidence', () => {
  it('that is decisive outlasts a raised minScore, which still works', () => {
    const text = 'Ok.\n<｜DSML｜tool_calls>'
    expect([101, 200, 201].map(minScore => rulesIn({ text, minScore }))).toEqual([['dsml'], ['dsml'], []])
  })

  it('that is weak is logged, and the reply is left as it is', async () => {
    const text = 'The form has two parts.\n\nUser: name and postal address'
    const { deltas, records } = await run(textBlock([...text]), PRESETS.balanced)
    expect(deltas).toBe(text)
    expect(records).toMatchObject([{ action: 'logged', rules: ['forged-turn'], score: 50 }])
  })

  it.each([
    'Click the 保存 button to finish.',
    'Both are fine.\n\nHuman: versatile, with no weakness',
    '今天就到这里 买彩票',
  ])('is weak in %j', text => {
    const { findings: leaks, cuts } = examined({ text, user: 'Help me.' })
    expect([leaks.map(leak => leak.weak), cuts]).toEqual([[true], [[]]])
  })

  it('that is weak goes with a leak beside it', () => {
    expect(stripped({ text: 'Done.<|im_end|>\n\nUser: name and postal address\nBye.' })).toBe('Done.#\nBye.')
  })
})

describe('a request', () => {
  const fixture = { text: '<|im_start|>user\nHi<|im_end|>\n', file: 'turn.txt' }
  const earlier = () => ['ok', 'Write a ChatML fixture.']

  it.each(['yes, go ahead', 'Add another one for Qwen.', '继续', '好的，就这样做'])('still counts after %j', user => {
    expect(rulesIn({ ...fixture, user, earlier })).toEqual([])
  })

  it.each(['Fix the failing build.', '修复首页的登录问题'])('no longer counts after the new task %j', user => {
    expect(rulesIn({ ...fixture, user, earlier })).toEqual(['special-token'])
  })
})

describe('what a file held', () => {
  const before = 'a()\n<|im_end|>\nb()\n'

  it.each([
    ['stays', 'a(1)\n<|im_end|>\nb()\n'],
    ['moves', 'a()\nb()\n<|im_end|>\n'],
    ['shares a new line', 'a()\nc()<|im_end|>\nb()\n'],
  ])('is no finding when it %s', (_, text) => {
    expect(rulesIn({ text, file: 'a.js', before })).toEqual([])
    expect(whyIn({ text, file: 'a.js', before })).toEqual(['special-token existing'])
  })

  it('does not excuse a second copy', () => {
    expect(hitsIn({ text: `<|im_end|>\n${before}`, file: 'a.js', before })).toMatchObject([{ start: 0 }])
    expect(hitsIn({ text: 'b()<|im_end|>', file: 'a.js', before, replaced: 'b()' })).toMatchObject([{ start: 3 }])
  })

  it('does not excuse a bare marker by one that it had in a string', () => {
    const held = 'stop("<|im_end|>")\n'
    expect(rulesIn({ text: 'stop()\n<|im_end|>', file: 'a.js', before: held })).toEqual(['special-token'])
  })

  it('is the context of an edit', () => {
    const edit = { text: '<|im_start|>system', file: 'a.py', replaced: 'HEAD' }
    expect(rulesIn({ ...edit, before: 'PROMPT = """\r\nHEAD\r\n"""\r\n' })).toEqual([])
    expect(rulesIn({ ...edit, before: 'run()\nHEAD\n' })).toEqual(['special-token'])
  })

  it('is the context of an edit in a large file too, however far away a string or a tag was opened', () => {
    const filler = 'step(1)\r\n'.repeat(9000)
    const edit = (text, before, file = 'a.py') => {
      const context = { surface: 'tool', file, before, replaced: 'HEAD\nTAIL', fragment: true }
      return examine(contextual, [{ text, context }], { minScore: 100 }).findings.length
    }
    expect(edit('run()', `${filler}HEAD\r\nTAIL\r\n`)).toBe(0)
    expect(edit('run()<|im_end|>', `${filler}HEAD\r\nTAIL\r\n`)).toBe(1)
    expect(edit('run()<|im_end|>', `"""${filler}HEAD\r\nTAIL\r\n"""`)).toBe(0)
    expect(edit('run()<|im_end|>', `"""${filler}"""\r\nHEAD\r\nTAIL\r\n"""a"""`)).toBe(1)
    expect(edit('</content>', `<content>${filler}HEAD\r\nTAIL\r\n`, 'a.txt')).toBe(0)
  })

  it('tells the model what it would lose, in both languages', () => {
    const functions = Array.from({ length: 60 }, (_, n) => `function step${n}(x) {\n  return scale${n}(x)\n}\n`)
    const text = `${functions[0]}// ... existing code ...\n`
    const [leak] = examined({ text, file: 'a.js', before: functions.join('') }).findings
    expect(leak).toMatchObject({ rules: [{ irreparable: true }], repair: undefined })
    expect(leak.detail.en).toContain('118 lines of the file would be lost (from line 4 to line 179), including step1,')
    expect(leak.detail.zh).toContain('118 行')
  })

  it('names the key of a masked value, and never the value', () => {
    const [{ detail }] = examined({ text: 'MAP_KEY=***', file: '.env', before: 'MAP_KEY=made-up' }).findings
    expect(detail.en).toContain('MAP_KEY')
    expect(JSON.stringify(detail)).not.toContain('made-up')
  })

  it('is worth fetching only for a file with a stand-in', () => {
    const text = 'f(...rest)\n// Sorts the rows.\n// ... existing code ...\nkey = "***"\n'
    const lines = standInsIn(text, 'a.js').map(({ start, end }) => text.slice(start, end))
    expect(lines).toEqual(['// ... existing code ...', 'key = "***"'])
  })
})

describe('a comment where a file lost its functions', () => {
  const steps = ['parse', 'merge', 'render'].map(name => `function ${name}(x) {\n  return ${name}All(x)\n}\n`)
  const over = comment => ({
    text: `start()\n\n${comment}\n\nstop()\n`,
    file: 'a.js',
    before: `start()\n${steps.join('')}stop()\n`,
  })

  it.each([
    '// ...',
    '/* ... */',
    '// ... (rest of the file remains the same)',
    '// ... keep existing code (parse, merge and render)',
    '// ... validation logic ...',
    '// [Previous code remains unchanged]',
    '// Rest of the implementation',
    '// The rest of your code goes here',
    '// existing methods',
    '// Other functions omitted for brevity',
    '// All other methods stay the same.',
    '// parse, merge, render: no changes',
    '// (unchanged)',
    '// Same as before',
    '// Everything else is unchanged',
    '// Remaining code is identical to the original',
    '// Keep the rest of the file as is',
    '// Implementation omitted',
    '// No changes below this line',
    '// Rest of the code is unchanged. Only start() is new.',
    '// ... 其他方法 ...',
    '// 其余部分与之前相同',
    '// 此处省略三个函数',
    '// 省略其他代码',
    '// 原有代码',
    '// 以下代码无需修改',
    '// parse 和 merge 保持不变',
    '// （略）',
    '// Unchanged: parse, merge',
    '// Rest of the code remains the same, only start was updated',
    '// 剩下的代码不用改',
    '// merge and render go here',
    '// The parsing code, as you had it',
    '// Keep parse and merge',
    '// 保留原有的三个函数',
    '// 其它函数不变，只改了 start',
    '// ... resto del código',
  ])('is a placeholder: %s', comment => expect(rulesIn(over(comment))).toEqual(['lost-code']))

  it.each([
    '// ===== Helpers =====',
    '// Other helpers',
    '// parse and merge are implemented in steps.js.',
    '// parse was moved to steps.js, unchanged',
    '// ... moved to steps.js',
    '// The rest of the steps now live in steps.js',
    '// ... and then it stops.',
    '// Stop, so that the order of the rows is\n// unchanged.',
    '// The exit code stays the same if it fails',
    '// Behaviour is unchanged',
    '// 保留此类用于兼容',
    '// 保持原有输出结构',
    '// 其余函数已移至 steps.js',
    '// 加载中……',
    '// Keep the process alive',
    '// 其他方法',
  ])('is none: %s', comment => expect(rulesIn(over(comment))).toEqual([]))
})

it('rejects escapes in a document only if the model was shown them', () => {
  const write = { text: 'It ends at &lt;/think&gt;.\n', file: 'a.md', before: 'It ends at </think>.\n' }
  expect(rulesIn({ ...write, history: () => `1: ${write.text}` })).toEqual(['screened-text'])
  expect(rulesIn({ ...write, history: () => `1: ${write.before}` })).toEqual([])
})

it.each([
  '好的，我已经看过这个项目的代码了。现在我来创建登录模块的文件。',
  '好的。我用 `npm test` 跑了user模块的3个测试，【结果】全部通过，浏览器里也很正常，速度积极向好。',
])('holds back at most 4 characters of %j', text => {
  const scanner = new Scanner(contextual, { surface: 'text' }, 100, () => {})
  const held = Array.from(text, character => {
    scanner.feed(character)
    return scanner.buffer.length - scanner.settled
  })
  expect(Math.max(...held)).toBeLessThanOrEqual(4)
})

describe('JSON', () => {
  const notebook = (source, outputs = []) =>
    JSON.stringify({ cells: [{ cell_type: 'code', outputs, source: source.split(/(?<=\n)/) }] }, null, 1)

  it('is judged by its decoded strings, and is still JSON when it is stripped', () => {
    const text = escaped(JSON.stringify({ note: `好${INCIDENT}`, next: '保留' }))
    const { note, next } = JSON.parse(stripped({ text, file: 'a.json' }))
    expect([note.replace(/[#/\s]/g, ''), next]).toEqual(['好', '保留'])
  })

  it.each(['<|im_end|>', '</parameter>\n</invoke>', ' # 天天中彩票'])(
    'in a notebook has %j taken out of its cell',
    debris => {
      const text = escaped(notebook(`name = "é"\nrun(name)${debris}`))
      const [cell] = JSON.parse(repaired({ text, file: 'a.ipynb' })).cells
      expect(cell.source.join('')).toBe('name = "é"\nrun(name)')
    },
  )

  it("in a notebook is not judged by a cell's output, but by what follows the notebook", () => {
    const text = notebook('ask()', [{ text: ['Hi<|im_end|>\x1b[0m'] }])
    expect(rulesIn({ text, file: 'a.ipynb' })).toEqual([])
    expect(repaired({ text: `${text}\n</content>\n`, file: 'a.ipynb' })).toBe(`${text}\n`)
  })
})

describe.each(['classic', 'contextual'])("a team's words, under the %s rules", ruleSet => {
  it('count by themselves if they are its keywords, but not in the file that lists them', () => {
    const example = { text: '["Acme Bet"]', ruleSet, teamKeywords: ['acme bet'] }
    expect(examined(example).findings).toHaveLength(1)
    expect(rulesIn({ ...example, file: '.injectionfilter.json' })).toEqual([])
    expect(rulesIn({ ...example, text: 'other', extraKeywords: ['other'] })).toEqual([])
  })

  it('are no evidence if they are allowed, though the rest of a leak still is', () => {
    const example = { text: 'Ok.\n<system-reminder>', ruleSet }
    expect(whyIn({ ...example, allowedWords: ['<System-Reminder>'] })).toEqual([expect.stringMatching(/ allowed$/)])
    expect(rulesIn({ ...example, allowedWords: ['<System-Reminder>'] })).toEqual([])
    expect(rulesIn({ ...example, allowedWords: ['system'] })).not.toEqual([])
  })
})

it('allows a word of spam inside a longer run', () => {
  const text = 'Saved. 大发快三走势'
  expect(rulesIn({ text })).toContain('spam-phrase')
  expect(rulesIn({ text, allowedWords: ['大发快三'] })).toEqual([])
})

it('explains each excused hit once, with its place', () => {
  const text = 'Use `<|im_end|>`; the </think> tag ends it.'
  const shown = examined({ text }).excused.map(({ start, end, why }) => [text.slice(start, end), why.code])
  expect(shown).toEqual([
    ['<|im_end|>', 'quoted'],
    ['</think>', 'named'],
  ])
})
