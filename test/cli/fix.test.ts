import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { CLEAN_CODE } from '../../scripts/rig/incident.mts'
import { CLI, project, repository, SECRET } from '../support/command.ts'
import { utf16be, utf16le } from '../support/folders.ts'
import { ROOT, startNode } from '../support/processes.ts'

const CLOSER = '</write_to_file>\n'
const DIRTY = CLEAN_CODE + CLOSER
const latin1 = text => Buffer.from(text, 'latin1')

const CASES = fs
  .readFileSync(path.join(ROOT, 'test/fixtures/cases/field.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line))
  .filter(({ file, fixed, label }) => file && (fixed !== undefined || label === 'clean'))

test('each field case gets its fixed text, or stays as it is if it is clean', async () => {
  const nameOf = (one, index) => `${index}/${one.file}`
  const { run, read } = project(Object.fromEntries(CASES.map((one, index) => [nameOf(one, index), one.content])))
  await run(['scan', '--fix'])
  expect(CASES.map((one, index) => [one.id, read(nameOf(one, index))])).toEqual(
    CASES.map(one => [one.id, one.fixed ?? one.content]),
  )
})

/** Each way to save a file, and comments that it can hold. The older encodings are given by their bytes. */
const UNICODE = ['// 计算总价，返回结果', '// café 😀', '// Привет']
const ENCODINGS = [
  [text => Buffer.from(text), UNICODE],
  [text => Buffer.from(`\ufeff${text}`), UNICODE],
  [text => utf16le(`\ufeff${text}`), UNICODE],
  [text => utf16be(`\ufeff${text}`), UNICODE],
  [utf16le, UNICODE],
  [latin1, ['// \xbc\xc6\xcb\xe3\xd7\xdc\xbc\xdb\xa3\xac\xb7\xb5\xbb\xd8', '// \xc1\xaa\xcd\xa8\xbd\xe1\xb9\xfb']],
  [latin1, ['// Gr\xf6\xdfe \xa9 caf\xe9', '// \x93quoted\x94']],
  [latin1, ['// \x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd']],
]

/** Lines as a model leaves them, and as they should be. */
const DEBRIS = [
  ['if (\\!ready || count \\!== 1) stop();', 'if (!ready || count !== 1) stop();'],
  ['start();\n>>>>>>> REPLACE\nfinish();', 'start();\nfinish();'],
]

const file = fc.constantFrom(...ENCODINGS).chain(([encode, comments]) => {
  const honest = fc.constantFrom(...comments, 'const total = 1;  ', '\tadd(total);', '').map(line => [line, line])
  const lines = fc.array(fc.oneof({ weight: 3, arbitrary: honest }, fc.constantFrom(...DEBRIS)), { maxLength: 12 })
  const ends = fc.constantFrom(['\n'], ['\r\n'], ['\r'], ['\n', '\r\n'])
  return fc.tuple(lines, ends, fc.boolean()).map(([pairs, lineEnds, hasCloser]) => {
    const all = [
      [comments[0], comments[0]],
      ['run();', 'run();'],
      ...pairs,
      ['run();', 'run();'],
      ['run();', hasCloser && ''],
    ]
    const saved = side => all.map((pair, at) => `${pair[side]}\n`.replaceAll('\n', lineEnds[at % lineEnds.length]))
    const [dirty, clean] = [0, 1].map(side => saved(side).slice(0, -1).join(''))
    return { dirty: encode(dirty + (hasCloser ? CLOSER.replace('\n', lineEnds[0]) : '')), clean: encode(clean) }
  })
})

test('in every encoding and line ending, each byte outside the debris stays, and a second run changes nothing', async () => {
  const files = await fc.sample(file, 300)
  const { run, folder } = project(Object.fromEntries(files.map(({ dirty }, index) => [`${index}.js`, dirty])))
  const onDisk = () => files.map((_, index) => fs.readFileSync(path.join(folder, `${index}.js`), 'latin1'))
  const clean = files.map(one => one.clean.toString('latin1'))
  expect(onDisk()).not.toEqual(clean)
  expect(await run(['scan', '--fix'])).toMatchObject({ status: 0, stdout: '' })
  expect(onDisk()).toEqual(clean)
  expect(await run(['scan', '--fix'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Fixed 0 in 0 files'),
  })
  expect(onDisk()).toEqual(clean)
})

test('--dry-run prints a diff that Git can apply, writes nothing, and exits 1', async () => {
  const crlf = text => text.replaceAll('\n', '\r\n')
  const { run, read, write, git } = repository({
    'a.js': `\ufeff${crlf(`\t// 总价\n${DIRTY}`)}`,
    'b.py': '```python\nx = 1\n```',
  })
  const { status, stdout } = await run(['scan', '--fix', '--dry-run'])
  expect([status, read('b.py')]).toEqual([1, '```python\nx = 1\n```'])
  write({ '.git/fix.patch': stdout })
  git('apply', '.git/fix.patch')
  expect([read('a.js'), read('b.py').trim()]).toEqual([`\ufeff${crlf(`\t// 总价\n${CLEAN_CODE}`)}`, 'x = 1'])
})

test('the diff is inert and masks secrets, which the file keeps', async () => {
  const clean = `${CLEAN_CODE}const key = '${SECRET}' // \u0085\n`
  const { run, read } = project({ 'a.js': clean + CLOSER, '.injectionfilter.json': '{}' })
  const { stdout } = await run(['scan', '--fix', '--dry-run'])
  expect(stdout).toContain(`\n-${CLOSER}`)
  expect(stdout).not.toMatch(new RegExp(`${SECRET.slice(-8)}|\u0085`))
  await run(['scan', '--fix'])
  expect(read('a.js')).toContain(SECRET)
})

test('what a comment or the baseline accepts is not repaired', async () => {
  const allowed = 'if (\\!a) stop(); // injection-filter: allow\n'
  const { run, read, write } = project({ 'old.js': 'if (\\!b) stop();\n' })
  await run(['scan', '--baseline', 'base.json', '--update-baseline'])
  write({ 'a.js': allowed + DIRTY, 'old.js': read('old.js') + DIRTY })
  expect(await run(['scan', '--fix', '--baseline', 'base.json'])).toMatchObject({ status: 0 })
  expect([read('a.js'), read('old.js')]).toEqual([allowed + CLEAN_CODE, `if (\\!b) stop();\n${CLEAN_CODE}`])
})

describe('lost code', () => {
  const kept = 'export function total(items) {\n  return items.length;\n}\n'
  const whole = `${kept}\nexport function count(items) {\n  return items.size;\n}\n\nexport function first(items) {\n  return items[0];\n}\n`
  const cut = `${kept}\n// ... rest of the code remains the same ...\n`

  test('needs a person, who is told the last commit that had it, through later changes and a rename', async () => {
    const { commit, run, read, write, git, places, stage } = repository()
    const id = commit({ 'a.js': whole })
    write({ 'a.js': cut })
    expect(await places()).toEqual(['a.js:5'])
    stage()
    expect(await places(['--staged'])).toEqual(['a.js:5'])
    commit()
    git('mv', 'a.js', 'b.js')
    commit()
    commit({ 'b.js': `// totals\n${cut}`, 'c.js': DIRTY })
    const { status, stdout } = await run(['scan', '--fix'])
    expect([status, read('b.js'), read('c.js')]).toEqual([1, `// totals\n${cut}`, CLEAN_CODE])
    expect(stdout).toMatch(new RegExp(`^b\\.js:6:.*needs a person.*last commit that had it: ${id.slice(0, 12)}`))
  })

  test('is not found behind a comment that cost nothing when it came, nor once the code is back', async () => {
    const { commit, places } = repository()
    commit({ 'a.js': whole, 'b.js': whole })
    commit({ 'a.js': `${whole}// ... existing code ...\n`, 'b.js': cut })
    commit({ 'a.js': `${kept}// ... existing code ...\n`, 'b.js': cut + whole.slice(kept.length) })
    expect(await places()).toEqual([])
  })
})

describe.skipIf(process.platform === 'win32')('the file', () => {
  /** Runs `scan --fix` with `code` in place of one function of `fs`, whose real self is `real`. */
  function fixWith({ folder, env }, name, code) {
    const script = `const fs = require('node:fs'), real = fs.${name}
      fs.${name} = (...args) => { ${code} }
      process.argv.splice(1, 0, 'cli')
      require(${JSON.stringify(CLI)})`
    return startNode(['-e', script, '--', 'scan', '--fix', 'a.js'], { cwd: folder, env }).ended
  }

  test('keeps its mode, its owner, and a link to it', async () => {
    const { run, read, folder } = project({ 'a.js': DIRTY })
    const target = path.join(folder, 'a.js')
    if (process.getuid() === 0) fs.chownSync(target, 1234, 1235)
    fs.chmodSync(target, 0o4751)
    fs.symlinkSync('a.js', path.join(folder, 'link.js'))
    const { mode, uid, gid } = fs.statSync(target)
    expect(await run(['scan', '--fix', 'link.js'])).toMatchObject({ status: 0 })
    expect([read('a.js'), fs.statSync(target)]).toMatchObject([CLEAN_CODE, { mode, uid, gid }])
    expect(fs.readdirSync(folder)).toEqual(['a.js', 'link.js'])
  })

  test.each(['writeFileSync', 'renameSync'])('is whole after a kill at %s, and the next run tidies up', async name => {
    const made = project({ 'a.js': DIRTY })
    await fixWith(made, name, "process.kill(process.pid, 'SIGKILL')")
    expect(made.read('a.js')).toBe(DIRTY)
    expect(await made.run(['scan', '--fix'])).toMatchObject({ status: 0 })
    expect([made.read('a.js'), fs.readdirSync(made.folder)]).toEqual([CLEAN_CODE, ['a.js']])
  })

  test.each([
    ['the disk is full', 'writeFileSync', "real(args[0], 'half'); throw new Error('ENOSPC')", 'ENOSPC', DIRTY],
    ['it changed meanwhile', 'fsyncSync', "fs.appendFileSync('a.js', 'mine')", 'it changed', `${DIRTY}mine`],
    ['it has a hard link', 'fsyncSync', "fs.linkSync('a.js', 'b')", 'hard links', DIRTY],
  ])('is left as it is when %s', async (_, name, code, message, content) => {
    const made = project({ 'a.js': DIRTY })
    expect(await fixWith(made, name, code)).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('a.js:4:1'),
      stderr: expect.stringContaining(message),
    })
    expect([made.read('a.js'), fs.readdirSync(made.folder).filter(entry => entry.startsWith('.'))]).toEqual([
      content,
      [],
    ])
  })
})

test('30,000 findings in one file fit a 300 MB heap; SARIF says what it leaves out, and --fix repairs them all', async () => {
  const code = ending => Array.from({ length: 30_000 }, (_, n) => `const value${n} = compute(${n})${ending}\n`).join('')
  const { run, read, env } = project({ 'a.js': code('<|im_end|>') })
  const small = { env: { ...env, NODE_OPTIONS: '--max-old-space-size=300' } }
  const { stdout, stderr } = await run(['scan', '--format', 'sarif'], small)
  expect(JSON.parse(stdout).runs[0].results).toHaveLength(25_000)
  expect(stderr).toContain('leaves out 5000')
  expect((await run(['scan', '--fix'], small)).status).toBe(0)
  expect(read('a.js') === code('')).toBe(true)
}, 120_000)
