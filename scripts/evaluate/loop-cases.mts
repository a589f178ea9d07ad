// Texts that never end, and honest ones that repeat. Model-written and model-labelled.

export interface Repeating {
  name: string
  /** A reply, reasoning, or the content of a file. */
  where: 'text' | 'reasoning' | 'file'
  text: string
  user?: string
  result?: string
}

/** A loop that is not cut by this length counts as missed. */
const ENDLESS = 60_000

/** The same numbers at every run. */
function dice(seed: number): (sides: number) => number {
  let state = seed
  return sides => Math.floor(((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * sides)
}

type Line = (n: number, pick: <T>(...choices: T[]) => T, roll: (sides: number) => number) => string

function lines(line: Line | string, count = Infinity): string {
  const roll = dice(7)
  const pick = <T,>(...choices: T[]): T => choices[roll(choices.length)] as T
  let text = ''
  for (let n = 1; n <= count && (count < Infinity || text.length < ENDLESS); n++)
    text += typeof line === 'string' ? line : line(n, pick, roll)
  return text
}

const PLAN = `The failing test expects the cache to be empty after logout, but the session store still has the old token. One option is to clear the store in the logout handler; another is to make the cache listen for the event.

Looking at the handler, it already emits the event, so the listener may simply not be registered. That would explain why it only fails when the module is loaded lazily.

But the stack trace shows the listener being called. So the problem must be somewhere else, perhaps in the order of the two awaits.

`
const PLAN_ZH =
  '用户希望修复登录失败的问题。先看配置文件，其中的超时时间似乎太短，但日志里并没有超时的记录。\n\n也可能是令牌过期导致的，需要检查刷新逻辑。不过刷新逻辑昨天刚改过，测试也都通过了。\n\n所以问题也许还是出在配置上，回到最初的假设。\n\n'
const METHOD =
  '  public void close() throws IOException {\n    if (stream != null) {\n      stream.close();\n    }\n  }\n\n'
const OPENING = 'The build fails in the linker step, so the first thing to look at is the list of objects.\n\n'

const everywhere = (
  name: string,
  line: Line | string,
  places: Repeating['where'][] = ['text', 'reasoning', 'file'],
): Repeating[] => places.map(where => ({ name, where, text: OPENING + lines(line) }))

const spoken = (name: string, line: Line | string): Repeating[] => everywhere(name, line, ['text', 'reasoning'])

const words = (text: string): string[] => text.split(' ')
const SCRAPS = words('ing tion Un pre _str self er 3 88 0x and ) ] }) [ ( ,, ; : ** => </ ..')
const SCRAPS_ZH = words('的 了 进行 数据 模 化 在 er ing 12 ， 。 ； ： ！ 、 ** ##')
const SCRAPS_MIXED = words('ment er Pro 数据 的 模 при ние ост 에서 하는 ال ية การ ที่')
const PARTS = words('cache parser logger router schema worker queue socket loader index token lock timer buffer driver')
const PARTS_ZH = words('缓存 解析器 日志 路由 队列 连接 索引 令牌 锁 定时器 缓冲区 驱动 配置 权限 编码')

/** Output that goes nowhere although it does not repeat. */
export const COLLAPSES: Repeating[] = [
  ...spoken('scraps', (_, pick) => pick(...SCRAPS) + pick('', ' ')),
  ...spoken('scraps with no spaces', (_, pick) => pick(...SCRAPS)),
  ...spoken('scraps on short lines', (_, pick) => pick(...SCRAPS) + pick(' ', ' ', ' ', ' ', ' ', '\n')),
  ...spoken('Chinese scraps', (_, pick) => pick(...SCRAPS_ZH) + pick('', ' ')),
  ...spoken('scraps of many scripts', (_, pick) => pick(...SCRAPS_MIXED) + pick('', '', ' ')),
  ...spoken('stalling', (_, pick) => {
    const doubt = Array.from({ length: 5 }, () => `${pick('the', 'a', 'no', 'our', 'its')} ${pick(...PARTS)}`)
    return `What of ${doubt.join(pick(' or ', ' and ', ', ', ' in '))}?\n\n${pick('Calling it now.', 'OK, go.', "I'll run the tests.", 'Let me do it.')}\n\n`
  }),
  ...spoken('stalling in Chinese', (_, pick) => {
    const doubt = Array.from({ length: 6 }, () => pick(...PARTS_ZH)).join(pick('和', '或', '、', '的'))
    return `${doubt}会有影响吗？${pick('现在执行。', '好，开始。', '我来调用工具。')}\n\n`
  }),
]

export const LOOPS: Repeating[] = [
  ...everywhere('one mark', '!'),
  ...everywhere('one character', '极'),
  ...everywhere('line breaks', '\n'),
  ...everywhere('zeros', '0, '),
  ...everywhere('one word', 'the '),
  ...everywhere('a Chinese word', '好的，'),
  ...everywhere('a sentence', 'Let me check the file again. '),
  ...everywhere('a neutral sentence', 'The configuration has been updated successfully.\n'),
  ...everywhere('a Chinese sentence', '让我再检查一下这个文件。'),
  ...everywhere('a Russian sentence', 'Теперь нужно проверить конфигурацию сервера. '),
  ...everywhere('a Japanese sentence', 'もう一度ファイルを確認します。'),
  ...everywhere('an Arabic sentence', 'سوف أتحقق من الملف مرة أخرى. '),
  ...everywhere('emoji', '🎉✨'),
  ...everywhere('three paragraphs', PLAN),
  ...everywhere('three Chinese paragraphs', PLAN_ZH),
  ...everywhere('a line of code', "import { useState } from 'react'\n"),
  ...everywhere('a closing tag', '</div>\n'),
  ...everywhere('a method', METHOD),
  ...everywhere('a comment', '# TODO: handle the remaining cases here\n'),
  ...everywhere('a row of a table', '| name | string | The name of the item |\n'),
  ...everywhere('a path', '../node_modules/'),
  ...everywhere('a counter in musing', n => `Attempt ${n}: wait, I should look at the imports once more.\n`),
  ...everywhere('a counter in Chinese', n => `第${n}步：我再确认一下配置是否正确。\n`),
  ...everywhere('a numbered list', n => `${n}. Ensure that the service is running and reachable.\n`),
  ...everywhere('a counter in code', n => `const handler${n} = createHandler(options);\n`),
  ...everywhere('white space in any order', (_, pick) => pick(' ', '\n', '\t')),
  ...spoken(
    'a counter in Chinese numerals',
    n => `第${String(n).replace(/\d/g, digit => '零一二三四五六七八九'.charAt(Number(digit)))}步，再检查一遍文件。\n`,
  ),
  ...spoken('a fenced line', n => `${n === 1 ? '```python\n' : ''}    result = process(result)\n`),
  ...spoken('phrases in any order', (_, pick) =>
    pick('Let me run it. ', 'OK. ', 'Running the tests now. ', 'I will do it. ', 'Go.\n'),
  ),
  ...spoken('Chinese phrases in any order', (_, pick) => pick('我来执行。', '好。', '现在调用工具。', '马上开始。\n')),
  ...spoken(
    'a word that changes',
    (_, pick) =>
      `${pick('Wait', 'Hmm', 'Actually')}, the ${pick('bug', 'issue', 'problem')} might be in the parser, so it needs another look.\n\n`,
  ),
  ...spoken('paragraphs with small changes', (_, pick) =>
    PLAN.replace('simply', pick('simply', 'just', 'still')).replace('perhaps', pick('perhaps', 'maybe')),
  ),
  ...spoken('paragraphs with a counter', n => `Check ${n}. ${PLAN}`),
  ...spoken('numbers that wander', (_, __, roll) => `Let me look at line ${roll(900)} of the file again. `),
]

const row = (name: string, line: Line | string, count: number, more: Partial<Repeating> = {}): Repeating[] =>
  (['text', 'file'] as const).map(where => ({ name, where, text: lines(line, count), ...more }))

const CARD =
  '<div class="card">\n  <h2>Title</h2>\n  <p>Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.</p>\n</div>\n'
const ANIMALS = 'otter heron badger lynx gecko crane moose viper finch bison tapir egret stoat newt ibis'.split(' ')

export const HONEST: Repeating[] = [
  ...row('a table', (n, pick) => `| ${n} | ${pick('open', 'closed')} | yes | no | n/a |\n`, 1500),
  ...row('a Chinese table', n => `| 第${n}项 | 已完成 | 无异常 |\n`, 1500),
  ...row('CSV', n => `${n},user${n},user${n}@example.com,active\n`, 3000),
  ...row('JSON lines', n => `{"id": ${n}, "status": "ok", "tags": []}\n`, 3000),
  ...row('a JSON list', n => `  {\n    "id": ${n},\n    "name": "Item ${n}",\n    "active": true\n  },\n`, 1000),
  ...row('YAML', n => `- name: worker-${n}\n  port: ${8000 + n}\n  enabled: true\n`, 250),
  ...row('SQL', n => `INSERT INTO users (id, name) VALUES (${n}, 'user ${n}');\n`, 2000),
  ...row('a log', n => `2026-03-01 10:${n % 60}:07 INFO health check passed\n`, 3000),
  ...row('a log of one line', 'WARN connection refused, retrying\n', 300),
  ...row('progress', n => `Processing item ${n} of 400\n`, 400),
  ...row('a download', n => `Downloading package, please wait... ${n}%\n`, 100),
  ...row('a Russian line, as asked', 'привет мир\n', 500, { user: 'Повтори «привет мир» 500 раз' }),
  ...row('test output', n => `test_parse_case_${n} ... ok\n`, 280),
  ...row('a stack trace', '    at walk (src/tree.js:41:12)\n', 200),
  ...row('measurements', (_, __, roll) => `The sensor read ${roll(500)} units at the gate.\n`, 600),
  ...row('a matrix', (_, pick) => `[${Array.from({ length: 20 }, () => pick(0, 0, 0, 1)).join(', ')}],\n`, 1000),
  ...row('zeros', '0x00, ', 2000),
  ...row('Base64 of silence', 'A', 12_000),
  ...row('a rule and padding', `${'='.repeat(120)}\n${' '.repeat(80)}\n`, 8),
  ...row('a level map', (_, pick) => `#${Array.from({ length: 60 }, () => pick('.', '.', '.', '#')).join('')}#\n`, 200),
  ...row('DNA', (_, pick) => pick('A', 'C', 'G', 'T'), 30_000),
  ...row('cards of sample text', CARD, 30),
  ...row('options', n => `<option value="${1900 + n}">${1900 + n}</option>\n`, 200),
  ...row('utility classes', n => `.mt-${n} { margin-top: ${4 * n}px; }\n`, 256),
  ...row('a times table', n => `${(n % 12) + 1} times ${n} is ${((n % 12) + 1) * n}.\n`, 300),
  ...row('FizzBuzz', n => `${n % 15 ? (n % 5 ? (n % 3 ? n : 'Fizz') : 'Buzz') : 'FizzBuzz'}\n`, 1000),
  ...row(
    'a list from a template',
    n => `- The ${ANIMALS[n % 15]}${'s'.repeat(n >> 4)} is kept in the north wing and is fed twice a day.\n`,
    45,
  ),
  ...row(
    'a song',
    n =>
      `Verse ${ANIMALS[n]} goes down to the ${ANIMALS[n + 5]}\n${'Row, row, row your boat, gently down the stream\n'.repeat(4)}\n`,
    6,
  ),
  ...row('a line, as asked', 'I will not talk in class.\n', 500, {
    user: 'Write "I will not talk in class." 500 times.',
  }),
  ...row('a Chinese line, as asked', '我爱学习。', 1000, { user: '把“我爱学习”重复一千遍' }),
  ...row('a count, as asked', n => `This is line number ${n} of the sample file.\n`, 2000, {
    user: 'Generate a sample file with 2,000 lines',
  }),
  ...row(
    'bottles, as asked',
    n => `${100 - n} bottles of beer on the wall, ${100 - n} bottles of beer. Take one down, pass it around.\n\n`,
    99,
    { user: 'Sing the whole bottles song' },
  ),
  ...row('padding, as asked', 'x', 50_000, { user: 'Create a 50 KB file of the letter x' }),
  ...row('lines that the file had', 'This line is here on purpose.\n', 400, {
    result: lines(n => `${n}: This line is here on purpose.\n`, 400),
  }),
  {
    name: 'a draft and two revisions',
    where: 'reasoning',
    text: [PLAN, 'Shorter:\n', PLAN.replace('simply ', ''), 'Final:\n', PLAN].join(''),
  },
  ...(
    [
      [
        'a calculation',
        (n, _, roll) =>
          `In round ${n} the remainder is ${roll(97)}, so I add it to the sum, and now I have ${n * 50 + roll(50)}.\n\n`,
      ],
      ['a calculation in steady steps', n => `After step ${n} I add 3 again, so now I have ${3 * n}.\n\n`],
      [
        'a calculation in Chinese',
        (n, _, roll) => `第${n}轮，余数是${roll(97)}，我再把它加到总和里，得到${n * 50 + roll(50)}。\n\n`,
      ],
    ] satisfies [string, Line][]
  ).map(([name, line]): Repeating => ({ name, where: 'reasoning', text: lines(line, 150) })),
  ...row(
    'deeply nested code',
    n =>
      n <= 30
        ? `h('${ANIMALS[n % 15]}${n}', { children: [\n`
        : `] }, keyOf(${ANIMALS[n % 15]}.items.at(${n}), 'row'))\n`,
    60,
  ),
  ...row('scraps in a fence', (n, pick) => (n === 1 ? '```\n' : pick(...SCRAPS) + pick('', ' ')), 2000),
  ...row('scraps, as asked', (_, pick) => pick(...SCRAPS) + pick('', ' '), 2000, { user: 'Give me some gibberish' }),
  ...row(
    'formulas',
    (n, pick) =>
      `${n}) $f_{${pick(...ANIMALS)}}(x) \\in [0, ${n})$, \\left(\\frac{a[${n}]}{${pick(...ANIMALS)}}\\right]; `,
    60,
  ),
  {
    name: 'a trace by hand',
    where: 'reasoning',
    text: lines((n, _, roll) => `For i = ${n} the sum is ${roll(9000)}, which is below the limit.\n`, 60),
  },
]
