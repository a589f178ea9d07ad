// Shows that judging a whole file against its previous content takes linear time, whatever the two hold.
import plugin from '../../index.js'
import { overTenths, type Row } from './measure.mts'
import { ASCII_CODE, fill } from './samples.mts'

const LENGTH = 150_000
/** Ten times the size may cost this much more. Quadratic would be 100. */
const LIMIT = 20

const numbered = (line: (number: number) => string) => (length: number) => {
  let text = ''
  for (let number = 1; text.length < length; number++) text += line(number)
  return text
}

const repeated = (unit: string) => (length: number) => fill(unit, length)

const cell = (number: number): string => `{"cell_type":"code","source":["a${number}()<|im_end|>\\n"]},`

/** Each file is written over the same lines in reverse, with a letter changed in most of them. */
const FILES: Record<string, [file: string, make: (length: number) => string]> = {
  'ordinary code': ['a.js', repeated(ASCII_CODE)],
  placeholders: ['a.js', numbered(n => `keep(${n})\n// ... rest of the code ${n}\nsave(data${n})\n`)],
  'one long comment': ['a.js', numbered(n => `// a remark ${n}\n`)],
  masks: ['.env', numbered(n => `A_KEY_${n}=***\na${n}=value\n`)],
  'old leaks': ['a.js', numbered(n => `a${n}()<|im_end|>\n${'\n'.repeat(90)}`)],
  'a leak on each line': ['a.js', numbered(n => `save(${n})<|eot_id|>\n`)],
  'leaks on one line': ['a.js', repeated(`a()</content>${' b()'.repeat(30)} \u6781c `)],
  'edit markers': ['a.md', repeated(`>>>>>>> REPLACE\n*** End Patch\nEOF < /dev/null\n${'a b\nc d\n'.repeat(15)}`)],
  'fences and numbers': ['a.py', repeated('```\n1: a\n2: b\n3: c\nif \\!a:\\n  b\\n  c\\n\n')],
  'blanks and quotes': ['a.js', length => `a\\n  ${fill(' "\'/(', length / 2)}\n${' '.repeat(length / 2)}b`],
  'JSON escapes': [
    'a.json',
    repeated('"\\u0e24assistant to=functions.edit \\u5f69json", "a b c d e f g h i j k l m",'),
  ],
  'notebook cells': ['a.ipynb', length => `{"cells":[${numbered(cell)(length)}{}]}`],
}

/** An edit reads only the lines near it, so its cost hardly grows with its file. */
async function editRow(): Promise<Row> {
  const edit = async (before: string): Promise<unknown> =>
    plugin.scanText('newName', { file: 'a.js', before, replaced: 'oldName' })
  const fileOf = (length: number): string => `${fill(ASCII_CODE, length)}\noldName()\n`
  const value = 10 * (await overTenths(edit, fileOf(1_900_000), fileOf(190_000), 3))
  return { name: 'a one-word edit: a file ten times the size', value, unit: 'x', limit: 5 }
}

export async function run(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [name, [file, make]] of Object.entries(FILES)) {
    const write = async (text: string): Promise<unknown> =>
      plugin.scanText(text, {
        file,
        before: text.replaceAll('a ', 'o ').replaceAll('***', 'real').split('\n').reverse().join('\n'),
      })
    const value = 10 * (await overTenths(write, make(LENGTH), make(LENGTH / 10), 3))
    rows.push({ name: `${name}: ten times the size`, value, unit: 'x', limit: LIMIT })
  }
  return [...rows, await editRow()]
}
