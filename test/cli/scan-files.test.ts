import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { CLEAN_CODE, CONTAMINATED_CODE, INCIDENT } from '../../scripts/rig/incident.mts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { LEAK, onTerminal, project, repository, SECRET } from '../support/command.ts'
import { settingsJson, utf16be, utf16le } from '../support/folders.ts'

const leaking = (...names) => Object.fromEntries(names.map(name => [name, LEAK]))
const bytes = text => Buffer.from(text, 'latin1')

describe('the report', () => {
  test('gives the place, the rule, the score and the marked line, and the exit status tells', async () => {
    const { run } = project({ 'src/a.ts': `${CLEAN_CODE}😀 <system-reminder> b\r\n`, 'clean.ts': CLEAN_CODE })
    expect(await run(['scan', '--rules', 'classic'])).toEqual({
      status: 1,
      stdout: expect.stringMatching(/^src\/a\.ts:4:4 {2}\S+ {2}130 {2}😀 »<system-reminder>« b\n$/),
      stderr: expect.stringMatching(/^Settings: the defaults.*\n1 finding in 1 file; 2 files scanned\n/),
    })
    expect(await run(['scan', 'clean.ts'])).toEqual({
      status: 0,
      stdout: '',
      stderr: expect.stringMatching(/\n0 findings in 1 file\n$/),
    })
  })

  test('one leak is one finding, named after its heaviest rule; another line or a far hit is another', async () => {
    const text = `casino ${LEAK} betting${' '.repeat(200)}${LEAK}\n${LEAK}`
    const { findings } = project({ 'a.ts': text, 'incident.ts': CONTAMINATED_CODE })
    expect(await findings(['a.ts', '--rules', 'classic'])).toMatchObject([
      { line: 1, column: 1, endColumn: 43, family: 'PROTO', rules: ['KW', 'PROTO'] },
      { line: 1, column: 243, rules: ['PROTO'] },
      { line: 2, column: 1 },
    ])
    expect(await findings(['incident.ts'])).toMatchObject([{ line: 4, column: 5 }])
  })

  test('a file is reported once, however the paths overlap', async () => {
    const { findings } = project({ ...leaking('a.ts', 'src/b.ts', 'src/c.ts', 'out/d.ts'), '.gitignore': 'out' })
    const files = (await findings(['a.ts', '.', 'src', './src/', 'src/c.ts', 'out'])).map(({ file }) => file)
    expect(files).toEqual(['a.ts', 'src/b.ts', 'src/c.ts', 'out/d.ts'])
  })

  test('a missing path is an error, and the others are still read', async () => {
    expect(await project(leaking('a.ts')).run(['scan', 'gone', 'a.ts'])).toEqual({
      status: 2,
      stdout: expect.stringContaining('a.ts:1:1'),
      stderr: expect.stringContaining('cannot read gone: no such file or folder'),
    })
  })

  test.skipIf(process.platform === 'win32').each(['text', 'json', 'sarif'])('as %s is inert', async format => {
    const hostile = '\u001b]0;x\u0007\u009b2J\u202e\u2028\r\u007f'
    const { run } = project({ [`${hostile}.ts`]: `${hostile}${LEAK}${hostile}\n` })
    const { status, stdout, stderr } = await run(['scan', '--format', format, '.', `${hostile}.gone`])
    expect(status).toBe(2)
    expect(stdout).toContain('.ts')
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{C}\p{Zl}]/u)
  })

  test('shows a window of a very long line', async () => {
    const [finding] = await project({ 'a.ts': `${'a '.repeat(50_000)}${LEAK}${' b'.repeat(50_000)}` }).findings([
      '--rules',
      'classic',
    ])
    expect(finding.column).toBe(100_001)
    expect(finding.sample.length).toBeLessThanOrEqual(120)
    expect(finding.sample.slice(finding.hit.start)).toMatch(/^assistant to=/)
  })

  test('folds many findings of one rule in a file into one line, in text only', async () => {
    const log = '\u001b[32mok\u001b[0m\n'.repeat(45)
    const { run, findings } = project({ 'a.log': `${log}${LEAK}\n`, 'b.log': `${LEAK}\n${LEAK}\n` })
    const { stdout, stderr } = await run(['scan', '--rules', 'classic'])
    expect(stdout.match(/^\S+/gm)).toEqual(['a.log:1:1', 'a.log:46:1', 'b.log:1:1', 'b.log:2:1'])
    expect(stdout).toContain('(and 44 more, 45 in all: lines 2, 3, 4, 5, 6, …)')
    expect(stderr).toContain('48 findings in 2 files')
    expect(await findings(['--rules', 'classic'])).toHaveLength(48)
  })

  test.each(['text', 'json', 'sarif'])('as %s shows no secret, even one that the window cuts', async format => {
    const { run } = project({ 'a.ts': `const key = '${SECRET}' ${'.'.repeat(35)} ${LEAK} ${SECRET}\n` })
    const { status, stdout } = await run(['scan', '--explain', '--format', format])
    expect(status).toBe(1)
    expect(stdout).not.toContain(SECRET.slice(-8))
  })

  test('an allow comment accepts its own line only, and --explain says so', async () => {
    const { run, places } = project({ 'a.ts': `${LEAK} // injection-filter: allow\n\n${LEAK}\n` })
    expect(await places()).toEqual(['a.ts:3'])
    expect((await run(['scan', '--explain'])).stdout).toMatch(/^a\.ts:1:1 .*\(excused: .*comment/m)
    const { excused } = JSON.parse((await run(['scan', '--explain', '--format', 'json'])).stdout)
    expect(excused).toContainEqual(expect.objectContaining({ file: 'a.ts', line: 1, code: 'allow-comment' }))
  })

  test('--stdin-filename gives standard input a name, with its file type and its place among the ignored', async () => {
    const { places } = project({ '.injectionfilterignore': 'fixtures/' })
    const as = name =>
      places(['--stdin-filename', name], { input: `Ends with:\n\n\`\`\`\n<|im_end|>\n\`\`\`\n\n${LEAK}\n` })
    expect(await as('./docs/a.md')).toEqual(['docs/a.md:7'])
    expect(await as('fixtures/a.md')).toEqual([])
  })

  test('as SARIF has what GitHub asks for, and paths from the top whichever folder it runs in', async () => {
    const { run, folder, write } = repository({ 'src/a.ts': `${LEAK}\n${LEAK}\n` })
    const sarif = async () =>
      JSON.parse((await run(['scan', '--format=sarif'], { cwd: path.join(folder, 'src') })).stdout).runs[0]
    const { tool, results } = await sarif()
    for (const rule of tool.driver.rules) {
      expect(rule).toMatchObject({ fullDescription: { text: expect.any(String) }, help: { text: expect.any(String) } })
    }
    expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('src/a.ts')
    expect(results[0].partialFingerprints).not.toEqual(results[1].partialFingerprints)
    write({ 'src/a.ts': `// moved\n${LEAK}\n` })
    expect((await sarif()).results[0].partialFingerprints).toEqual(results[0].partialFingerprints)
  })

  test('as SARIF names a listed rule and an encoded path, and is whole when clean', async () => {
    const { run } = project({ '源 码/a#1.ts': `\n  ${LEAK}`, 'clean.ts': '' })
    const { version, runs } = JSON.parse((await run(['scan', '--format', 'sarif'])).stdout)
    const [{ ruleId, message, locations }] = runs[0].results
    expect(version).toBe('2.1.0')
    expect(runs[0].tool.driver.rules.map(rule => rule.id)).toContain(ruleId)
    expect(message.text).toContain('score')
    expect(locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: '%E6%BA%90%20%E7%A0%81/a%231.ts' },
      region: { startLine: 2, startColumn: 3, endLine: 2 },
    })
    expect(JSON.parse((await run(['scan', '--format', 'sarif', 'clean.ts'])).stdout).runs[0].results).toEqual([])
  })

  test('on a terminal has colour unless NO_COLOR is set, and progress once the run is long', async () => {
    const { folder, env } = project(leaking('a.ts'))
    const run = NO_COLOR => onTerminal(['scan'], { cwd: folder, env: { ...env, NO_COLOR } })
    const { stdout, stderr } = await run('').ended
    expect(stdout).toContain('\u001b[31m»assistant to=')
    expect(stderr).toMatch(/^\rFile 1 of 1: .* 1 file scanned\u001b\[K\r\u001b\[KSettings/)
    expect((await run('1').ended).stdout).toMatch(/^a\.ts:1:1 [^\u001b]+$/)
  })
})

describe('the rules', () => {
  test('are the contextual ones whatever is saved, and never Track A', async () => {
    const { places, data } = project({ 'a.html': '<!-- nav -->\n', 'ru.json': '{"hello": "Привет, мир"}\n' })
    writeFiles(data, { 'settings.json': settingsJson({ ruleSet: 'classic' }) })
    expect(await places()).toEqual([])
    expect(await places(['--rules', 'classic'])).toEqual(['a.html:1'])
  })

  test('follow the saved score, keywords and disabled rules, but not the master switch or maxScanLen', async () => {
    const { findings, data } = project({ 'a.ts': `${LEAK} jackpot` })
    const scanWith = settings => {
      writeFiles(data, { 'settings.json': settingsJson(settings) })
      return findings(['--rules', 'classic'])
    }
    const [marker] = await scanWith({ enabled: false, maxScanLen: 1 })
    expect(marker.score).toBe(130)
    expect(await scanWith({ minScore: 131 })).toEqual([])
    expect(await scanWith({ minScore: 131, extraKeywords: ['jackpot'] })).toMatchObject([{ score: 170 }])
    expect(await scanWith({ disabledRules: [marker.rule] })).toEqual([])
  })
})

describe('files as people save them', () => {
  const crlf = CONTAMINATED_CODE.replaceAll('\n', '\r\n')

  test.each([
    ['a BOM', `\ufeff${CONTAMINATED_CODE}`],
    ['CRLF', crlf],
    ['CR alone', CONTAMINATED_CODE.replaceAll('\n', '\r')],
    ['UTF-16 LE', utf16le(`\ufeff${crlf}`)],
    ['UTF-16 BE', utf16be(`\ufeff${crlf}`)],
    ['UTF-16 without a BOM', utf16le(CONTAMINATED_CODE)],
  ])('%s gives the same findings, from a file or standard input', async (_, content) => {
    const { findings } = project({ 'plain.ts': CONTAMINATED_CODE, '我的 文件.ts': content })
    const expected = await findings(['plain.ts'])
    expect(expected[0].line).toBe(4)
    expect(await findings(['我的 文件.ts'])).toEqual(expected.map(finding => ({ ...finding, file: '我的 文件.ts' })))
    expect((await findings(['-'], { input: content }))[0]).toMatchObject({ file: '<stdin>', line: 4 })
  })

  const legacy = {
    'gbk.c': bytes(
      '// \xbc\xc6\xcb\xe3\xd7\xdc\xbc\xdb\xa3\xac\xb7\xb5\xbb\xd8\xbd\xe1\xb9\xfb\n// \xc1\xaa\xcd\xa8\n',
    ),
    'latin-1.txt': bytes('Gr\xf6\xdfe, caf\xe9, \xab\xa0NA\xc3\xa9\xa0\xbb\n\x93quoted\x94 \x85\n'),
    'shift-jis.txt': bytes('\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd\n\x95\x5c\x8e\xa6\n'),
    'cp1251.txt': bytes('\xcf\xf0\xe8\xe2\xe5\xf2, \xec\xe8\xf0\n\xd0\xb8\xf1\n'),
  }

  test('older encodings are not mojibake, and a leak that an agent added to them is found', async () => {
    const { run, places, folder } = project(legacy)
    expect(await run(['scan'])).toMatchObject({ status: 0, stderr: expect.stringContaining('0 findings in 4 files\n') })
    for (const name of Object.keys(legacy)) fs.appendFileSync(path.join(folder, name), INCIDENT)
    expect(await places()).toEqual(
      Object.keys(legacy)
        .sort()
        .map(name => `${name}:3`),
    )
    expect((await run(['scan', 'gbk.c'])).stdout).toContain('彩神争霸')
  })

  test.each([
    ['little-endian', utf16le],
    ['big-endian', utf16be],
  ])('Chinese in %s UTF-16 with no BOM is read, even with no NUL in it', async (_, encode) => {
    const prose = '这是计算总价的说明，其中包含税费和运费。'
    const { places, run } = project({ 'a.md': encode(`${prose.repeat(9)}\r\n${LEAK}\r\n`), 'b.md': encode(prose) })
    expect(await places()).toEqual(['a.md:2'])
    expect((await run(['scan', 'b.md'])).stderr).toMatch(/\n0 findings in 1 file\n$/)
  })

  test('a Latin-1 byte hides no bidi override, on another line or on its own', async () => {
    const code = 'if (admin) { \xe2\x80\xae } run()'
    const { places } = project({ 'a.js': bytes(`// caf\xe9\n${code}\n`), 'b.js': bytes(`${code} // caf\xe9\n`) })
    expect(await places()).toEqual(['a.js:2', 'b.js:1'])
  })

  test('GBK is shown as Chinese', async () => {
    const { findings } = project({ 'a.c': bytes(`${LEAK} \xb2\xca\xc9\xf1\xd5\xf9\xb0\xd4\n`) })
    expect((await findings())[0].sample).toBe(`${LEAK} 彩神争霸`)
  })

  test('binary and large files are skipped and counted, but one stray NUL does not hide a source file', async () => {
    const { run } = project({
      'a.png': bytes(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR ${LEAK}`),
      'b.bin': `\0${LEAK}`,
      'large.txt': LEAK.padEnd(10 * 1024 * 1024 + 1),
      'nul.ts': `${CLEAN_CODE}\0`,
    })
    const { stdout, stderr } = await run(['scan', '--format', 'json'])
    expect(JSON.parse(stdout)).toMatchObject({
      findings: [{ file: 'nul.ts', line: 4 }],
      summary: { files: 1, skipped: { binary: 2, large: 1 } },
    })
    expect(stderr).toContain('skipped large.txt: larger than 10 MB')
    expect(stderr).toContain('skipped 2 binary files; skipped 1 large file')
    expect(await run(['scan', '-'], { input: 'a'.repeat(11 * 1024 * 1024) })).toMatchObject({ status: 2 })
  })

  test.runIf(process.platform === 'linux')('a name that is not UTF-8 is read, and a loop of links is not', async () => {
    const { folder, places } = project()
    fs.writeFileSync(Buffer.concat([Buffer.from(folder), bytes('/caf\xe9.ts')]), LEAK)
    fs.symlinkSync('.', path.join(folder, 'loop'))
    expect(await places()).toEqual(['caf\ufffd.ts:1'])
  })
})

describe('what is left out', () => {
  test('is what Git itself ignores, from the top or from a subfolder', async () => {
    const { places, git, folder } = repository({
      '.gitignore': '\ufeffbuild/\r\n*.log\r\n!keep.log\r\n/top.ts\r\n',
      'sub/.gitignore': '!build/\n!again.log\nlocal.ts\n',
      ...leaking('a.ts', 'top.ts', 'x.log', 'keep.log', 'local.ts', 'build/a.ts', 'private.ts', '.hidden/a.ts'),
      ...leaking('sub/top.ts', 'sub/local.ts', 'sub/again.log', 'sub/x.log', 'sub/build/a.ts', 'sub/build/x.log'),
    })
    writeFiles(folder, { '.git/info/exclude': 'private.ts\n', '.git/notes.txt': LEAK })
    const listed = (...args) => git(...args, 'ls-files', '--others', '--exclude-standard').split('\n')
    const expected = names => names.filter(name => !name.endsWith('.gitignore')).map(name => `${name}:1`)
    expect(await places()).toEqual(expected(listed()))
    expect(await places([], { cwd: path.join(folder, 'sub') })).toEqual(expected(listed('-C', 'sub')))
    expect(await places(['build', 'x.log'])).toEqual(['build/a.ts:1', 'x.log:1'])
  })

  test('is never a tracked file, and follows core.excludesFile and a linked worktree’s info/exclude', async () => {
    const { places, git, commit, folder, write } = repository(leaking('build/kept.ts'))
    commit()
    commit({ '.gitignore': 'build/\nlinked/\n' })
    git('worktree', 'add', '--quiet', 'linked')
    write({ '.git/info/exclude': 'private.ts\n', '.git/global': '*.bak\n' })
    git('config', 'core.excludesFile', path.join(folder, '.git/global'))
    write(leaking('linked/private.ts', 'linked/a.bak', 'linked/build/new.ts', 'linked/new.ts'))
    expect(await places([], { cwd: path.join(folder, 'linked') })).toEqual(['build/kept.ts:1', 'new.ts:1'])
    expect(await places()).toEqual(['build/kept.ts:1'])
  })

  test('outside a repository, is what the lists say, with CR for line ends too', async () => {
    const lists = { '.gitignore': 'a.ts\rb.ts\r', '.injectionfilterignore': '# old Mac\rc.ts\r' }
    expect(await project({ ...lists, ...leaking('a.ts', 'b.ts', 'c.ts', 'd.ts') }).places()).toEqual(['d.ts:1'])
  })

  test('includes ignorePaths, --ignore and the project’s own list, even for a file that is named', async () => {
    const names = ['a.ts', 'deep/locales/ru.ts', 'deep/a.snap', 'fixtures/a.ts']
    const { places, data } = project({ '.injectionfilterignore': '/fixtures\n', ...leaking(...names) })
    writeFiles(data, { 'settings.json': settingsJson({ ignorePaths: ['locales/'] }) })
    for (const paths of [[], names, ['a.ts', 'deep/locales', 'fixtures']]) {
      expect(await places(['--ignore', '*.snap', ...paths])).toEqual(['a.ts:1'])
    }
  })
})
