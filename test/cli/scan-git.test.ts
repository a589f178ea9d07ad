import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { CLEAN_CODE } from '../../scripts/rig/incident.mts'
import { writeFiles } from '../../scripts/rig/sandbox.mts'
import { CLI, LEAK, project, repository } from '../support/command.ts'
import { utf16le } from '../support/folders.ts'

const origins = findings => [...new Set(findings.map(({ commit, file, line }) => `${commit} ${file}:${line}`))]

describe('--staged', () => {
  test('reads the index and not the working tree, before the first commit too', async () => {
    const { stage, places, folder } = repository()
    stage({ '源 码/a b.ts': CLEAN_CODE + LEAK, 'b.ts': CLEAN_CODE, 'wide.ts': utf16le(`\ufeff\r\n${LEAK}`) })
    writeFiles(folder, { '源 码/a b.ts': CLEAN_CODE, 'b.ts': LEAK })
    expect(await places(['--staged'])).toEqual(['wide.ts:2', '源 码/a b.ts:4'])
    expect(await places(['--staged', '.'], { cwd: path.join(folder, '源 码') })).toEqual(['a b.ts:4'])
  })

  test('an old finding is not new when it is shifted, indented, given CRLF, renamed or removed', async () => {
    const { commit, stage, run, git } = repository()
    const old = name => `// ${name}\n${CLEAN_CODE}${LEAK}\n`
    commit({ 'a.ts': old('a'), 'b.ts': old('b'), 'c.ts': LEAK })
    git('mv', 'b.ts', 'moved.ts')
    git('rm', '--quiet', 'c.ts')
    stage({ 'a.ts': `// new\n${old('a').replaceAll('\n', '\r\n  ')}`, 'moved.ts': `${old('b')}// more\n` })
    expect(await run(['scan', '--staged'])).toEqual({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('0 findings in 2 files\n'),
    })
  })

  test('a second copy of an old finding is new, wherever it goes', async () => {
    const { commit, stage, places } = repository()
    const old = `one\n${LEAK}\ntwo\nthree\n`
    commit({ 'above.ts': old, 'below.ts': old })
    stage({ 'above.ts': `${LEAK}\n${old}`, 'below.ts': `${old}${LEAK}\n` })
    expect(await places(['--staged'])).toEqual(['above.ts:1', 'below.ts:5'])
  })

  test('an added line is judged with the lines round it, which may be old', async () => {
    const { commit, stage, places } = repository()
    const page = (inside, outside) =>
      `# Template\n\nThe ChatML template:\n\n\`\`\`\n${'text\n'.repeat(8)}${inside}\`\`\`\n\nDone.\n${outside}`
    commit({ 'inside.md': page('', ''), 'outside.md': page('', '') })
    stage({ 'inside.md': page('<|im_end|>\n', ''), 'outside.md': page('', '<|im_end|>\n') })
    expect(await places(['--staged'])).toEqual(['outside.md:17'])
  })

  test('honours the ignore lists, and passes over submodules, binaries and large files', async () => {
    const { stage, git, run } = repository()
    stage({
      '.injectionfilterignore': 'fixtures/\n',
      'deep/fixtures/a.ts': LEAK,
      'a.snap': LEAK,
      'a.bin': `\0\0${LEAK}`,
      'a.txt': LEAK.padEnd(11 * 1024 * 1024),
      'z.ts': LEAK,
    })
    git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},module`)
    const { findings, summary } = JSON.parse(
      (await run(['scan', '--staged', '--ignore=*.snap', '--format=json'])).stdout,
    )
    expect(new Set(findings.map(finding => finding.file))).toEqual(new Set(['z.ts']))
    expect(summary).toMatchObject({ skipped: { binary: 1, large: 1 }, submodules: 1 })
  })

  test('during a merge, blames only what neither side had', async () => {
    const { commit, places, git, stage } = repository()
    const base = `top\n${CLEAN_CODE.repeat(3)}`
    commit({ 'a.ts': base })
    git('switch', '--quiet', '--create', 'side')
    commit({ 'a.ts': `${base}${LEAK}\n`, 'theirs.ts': LEAK })
    git('switch', '--quiet', 'main')
    commit({ 'a.ts': `// main\n${base}` })
    git('merge', '--no-commit', 'side')
    expect(await places(['--staged'])).toEqual([])
    stage({ 'a.ts': `${LEAK} 1\n// main\n${base}${LEAK}\n` })
    expect(await places(['--staged'])).toEqual(['a.ts:1'])
  })

  test('a file that leaves an ignored folder is new, here and in the history', async () => {
    const { commit, places, git } = repository()
    commit({ '.injectionfilterignore': 'fixtures/\n', 'fixtures/a.ts': CLEAN_CODE + LEAK })
    git('mv', 'fixtures/a.ts', 'a.ts')
    expect(await places(['--staged'])).toEqual(['a.ts:4'])
    commit()
    expect(await places(['--history'])).toEqual(['a.ts:4'])
  })

  test('a path that Git does not know is an error, and one that was deleted is not', async () => {
    const { commit, run, git } = repository()
    commit({ 'a.ts': CLEAN_CODE })
    git('rm', '--quiet', 'a.ts')
    expect(await run(['scan', '--staged', 'nosuch'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"nosuch"'),
    })
    expect(await run(['scan', '--staged', 'a.ts'])).toMatchObject({ status: 0 })
  })

  test('as a pre-commit hook, stops a commit of the incident and lets a clean one through', () => {
    const { commit, git, folder } = repository()
    const hook = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" scan --staged\n`.replaceAll('\\', '/')
    fs.mkdirSync(path.join(folder, '.git/hooks'), { recursive: true })
    fs.writeFileSync(path.join(folder, '.git/hooks/pre-commit'), hook, { mode: 0o755 })
    commit({ 'a.ts': CLEAN_CODE })
    writeFiles(folder, { 'a.ts': CLEAN_CODE + LEAK })
    expect(() => git('commit', '--all', '--message', 'leak')).toThrow('a.ts:4:1')
  })
})

describe('--diff', () => {
  test('judges the net change since the merge base, so a leak that was mended no longer counts', async () => {
    const { commit, places, git } = repository()
    commit({ 'old.ts': `${LEAK}\n`, 'a.ts': CLEAN_CODE })
    git('switch', '--quiet', '--create', 'work')
    commit({ 'a.ts': CLEAN_CODE + LEAK, 'old.ts': `// moved\n${LEAK}\n` })
    git('switch', '--quiet', 'main')
    commit({ 'old.ts': CLEAN_CODE, 'main.ts': LEAK })
    git('switch', '--quiet', 'work')
    expect(await places(['--diff', 'main'])).toEqual(['a.ts:4'])
    commit({ 'a.ts': `${CLEAN_CODE}// mended\n` })
    expect(await places(['--diff', 'main'])).toEqual([])
  })

  test('says what to do when the base is not there', async () => {
    const { commit, git, run, folder } = repository()
    commit()
    commit()
    git('clone', '--quiet', '--depth', '1', pathToFileURL(folder).href, 'shallow')
    expect(await run(['scan', '--diff', 'origin/base'], { cwd: path.join(folder, 'shallow') })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no commit "origin\/base".*fetch-depth/),
    })
  })
})

describe('--history', () => {
  test('reads commit messages, and names the author and the co-authors', async () => {
    const { commit, findings, run } = repository()
    commit({ 'a.ts': CLEAN_CODE }, 'Strip `<|im_end|>` from replies')
    const id = commit({}, `Add the total\n\n${LEAK}\n\nCo-authored-by: Agent <agent@example.invalid>`)
    const people = { author: 'test <test@example.invalid>', coAuthors: ['Agent <agent@example.invalid>'] }
    expect(await findings(['--history'])).toMatchObject([{ file: '<commit message>', line: 3, commit: id, ...people }])
    expect((await run(['scan', '--history'])).stdout).toContain(`by ${people.author}  with ${people.coAuthors[0]}`)
  })

  test('takes paths with no range, after -- or without', async () => {
    const { commit, places, git } = repository()
    commit({ 'f.js': LEAK, 'g.js': `g\n${LEAK}`, main: `m\nm\n${LEAK}` })
    git('rm', '--quiet', 'f.js')
    commit()
    expect(await places(['--history', '--', 'f.js'])).toEqual(['f.js:1'])
    expect(await places(['--history', 'g.js'])).toEqual(['g.js:2'])
    expect(await places(['--history', 'main', '--', 'main'])).toEqual(['main:3'])
  })

  test('in SARIF, a file that is gone is a notification and no result', async () => {
    const { commit, run, git } = repository()
    commit({ 'gone.ts': LEAK, 'here.ts': `a\n${LEAK}` })
    git('rm', '--quiet', 'gone.ts')
    commit()
    const { stdout } = await run(['scan', '--history', '--format', 'sarif'])
    const [{ results, invocations }] = JSON.parse(stdout).runs
    expect(results.map(result => result.locations[0].physicalLocation.artifactLocation.uri)).toEqual(['here.ts'])
    expect(invocations[0].toolExecutionNotifications).toHaveLength(1)
  })

  test('skips and counts a blob that is missing, even one that Git needs to tell a rename', async () => {
    const { commit, run, git, folder } = repository()
    commit({ 'first.ts': LEAK, 'lost.ts': CLEAN_CODE })
    const blob = git('rev-parse', 'HEAD:lost.ts')
    git('rm', '--quiet', 'lost.ts')
    commit({ 'renamed.ts': `${CLEAN_CODE}// more\n` })
    commit({ 'last.ts': `a\n${LEAK}` })
    fs.rmSync(path.join(folder, '.git/objects', blob.slice(0, 2), blob.slice(2)))
    const { status, stdout, stderr } = await run(['scan', '--history'])
    expect([status, ...stdout.match(/^\S+/gm)]).toEqual([1, 'first.ts:1:1', 'last.ts:2:1'])
    expect(stderr).toMatch(/skipped a version of lost\.ts[^]*skipped 1 missing blob/)
  })

  test('in a blobless clone, warns and fetches once; with the remote gone, skips what is missing', async () => {
    const { commit, run, git, folder } = repository()
    for (const round of [1, 2, 3, 4]) commit({ 'a.ts': `${LEAK}\n`.repeat(round) })
    git('config', 'uploadpack.allowFilter', 'true')
    for (const name of ['one', 'two']) git('clone', '--quiet', '--filter=blob:none', pathToFileURL(folder).href, name)
    const packs = () =>
      fs.readdirSync(path.join(folder, 'one/.git/objects/pack')).filter(name => name.endsWith('.pack'))
    const before = packs().length
    const fetched = await run(['scan', '--history'], { cwd: path.join(folder, 'one') })
    expect(fetched.stderr).toMatch(/partial clone, so 3 blobs[^]*4 findings/)
    expect(packs()).toHaveLength(before + 1)
    git('-C', 'two', 'remote', 'set-url', 'origin', pathToFileURL(path.join(folder, 'gone')).href)
    const offline = await run(['scan', '--history'], { cwd: path.join(folder, 'two') })
    expect(offline.stderr).toMatch(/could not be fetched[^]*4 findings[^]*skipped 3 missing blobs/)
  })

  test('takes its range after an equals sign too', async () => {
    const { commit, places } = repository()
    commit({ 'old.ts': LEAK })
    commit({ 'a.ts': `a\n${LEAK}`, 'b.ts': `b\n${LEAK}` })
    expect(await places(['b.ts', 'old.ts', '--history=HEAD~1..HEAD'])).toEqual(['b.ts:2'])
  })

  test('names the commit that brought each finding in, once, even if it is long gone', async () => {
    const { commit, findings, run, git } = repository()
    const root = commit({ 'first.ts': LEAK, 'a.ts': CLEAN_CODE })
    const leaked = commit({ 'a.ts': `${CLEAN_CODE}${LEAK}\n` })
    commit({ 'a.ts': `// header\n${CLEAN_CODE}${LEAK}\n` })
    git('mv', 'a.ts', 'b.ts')
    commit()
    commit({ 'b.ts': CLEAN_CODE })
    git('config', 'diff.renames', 'false')
    git('config', 'color.ui', 'always')
    expect(origins(await findings(['--history']))).toEqual([`${root} first.ts:1`, `${leaked} a.ts:4`])
    expect(origins(await findings(['--history', `${root}..HEAD`]))).toEqual([`${leaked} a.ts:4`])
    expect(origins(await findings(['--history', 'HEAD', 'first.ts']))).toEqual([`${root} first.ts:1`])
    expect((await run(['scan', '--history'])).stdout).toContain(`commit ${leaked.slice(0, 12)}`)
    expect(await run(['scan', '--history', `${leaked}..`])).toMatchObject({ status: 0, stdout: '' })
  })

  test('blames a merge only for what neither side had', async () => {
    const { commit, findings, git } = repository()
    const base = `top\n${CLEAN_CODE.repeat(3)}`
    commit({ 'a.ts': base })
    git('switch', '--quiet', '--create', 'side')
    const side = commit({ 'a.ts': `${base}${LEAK}\n` })
    git('switch', '--quiet', 'main')
    commit({ 'a.ts': `// main\n${base}` })
    git('merge', '--no-commit', 'side')
    const merge = commit({ 'a.ts': `${LEAK}\n// main\n${base}${LEAK}\n` })
    expect(origins(await findings(['--history']))).toEqual([`${side} a.ts:11`, `${merge} a.ts:1`])
  })

  test('a repository with no commit is clean, and a shallow clone gets a warning', async () => {
    const { commit, git, run, folder } = repository()
    expect(await run(['scan', '--history'])).toMatchObject({ status: 0 })
    commit({ 'a.ts': CLEAN_CODE })
    commit()
    git('clone', '--quiet', '--depth', '1', pathToFileURL(folder).href, 'shallow')
    expect((await run(['scan', '--history'], { cwd: path.join(folder, 'shallow') })).stderr).toContain('is shallow')
  })

  test('a range that Git does not know is an error, and is never taken for an option', async () => {
    const { commit, run, folder } = repository()
    commit()
    for (const range of ['nowhere..HEAD', '--output=written']) {
      expect(await run(['scan', '--format', 'json', '--history', '--', range])).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(range),
      })
    }
    expect(fs.readdirSync(folder)).toEqual(['.git'])
  })
})

test.each(['--staged', '--history'])('%s says when there is no repository, or no Git', async flag => {
  const { run, env } = project()
  expect(await run(['scan', flag])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a git repository'),
  })
  expect(await run(['scan', flag], { env: { ...env, PATH: '' } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not on the PATH'),
  })
})

test('a submodule that is not checked out is named, and counted', async () => {
  const { run, folder } = repository({ '.gitmodules': '[submodule "lib"]\n\tpath = vendor/lib\n' })
  fs.mkdirSync(path.join(folder, 'vendor/lib'), { recursive: true })
  expect((await run(['scan'])).stderr).toMatch(/skipped the submodule vendor\/lib[^]*skipped 1 submodule/)
})

test.skipIf(process.platform === 'win32')('a git in the scanned folder is never run', async () => {
  const { run, env, folder, stage } = repository()
  stage({ 'a.ts': LEAK })
  fs.writeFileSync(path.join(folder, 'git'), '#!/bin/sh\necho > ran\n', { mode: 0o755 })
  // Windows looks in the current folder first, as this PATH does.
  expect(await run(['scan', '--staged'], { env: { ...env, PATH: `.:${env.PATH}` } })).toMatchObject({ status: 1 })
  expect(fs.existsSync(path.join(folder, 'ran'))).toBe(false)
})

test('--diff and --message find debris in a message, but not in the diff that Git shows below it', async () => {
  const { commit, places, write, run } = repository()
  const base = commit({ 'a.ts': 'a()\n' }, `Old\n\n${LEAK}`)
  commit({ 'a.ts': 'b()\n' }, `New\n\n\n${LEAK}`)
  commit({ 'a.ts': 'c()\n' })
  expect(await places(['--diff', base])).toEqual(['<commit message>:3'])
  write({ bad: `Fix\n\n${LEAK}\n`, verbose: `Fix\n# ${'-'.repeat(24)} >8 ${'-'.repeat(24)}\n-${LEAK}\n${LEAK}\n` })
  expect(await places(['--message', 'bad'])).toEqual(['<commit message>:3'])
  expect((await run(['scan', '--message', 'verbose'])).status).toBe(0)
  expect((await run(['scan', '--message', 'absent'])).status).toBe(2)
})

test('the history is read as it is pushed: through git replace, and in a bare repository', async () => {
  const { commit, git, places, run, folder } = repository()
  const clean = commit({ 'a.ts': 'a()\n' })
  const leaky = commit({ 'b.ts': LEAK })
  git('clone', '--quiet', '--bare', '.', 'bare.git')
  git('replace', leaky, git('commit-tree', `${clean}^{tree}`, '-p', clean, '-m', 'hidden'))
  expect(await places(['--history'])).toEqual(['b.ts:1'])
  const { stdout } = await run(['scan', '--history', '--format', 'sarif'], { cwd: `${folder}/bare.git` })
  expect(JSON.parse(stdout).runs[0].results).toMatchObject([
    { locations: [{ physicalLocation: { artifactLocation: { uri: 'b.ts' } } }] },
  ])
})

test('paths stay literal whatever the environment asks of Git', async () => {
  const { stage, places, env } = repository()
  stage({ '[id].ts': LEAK, 'i.ts': LEAK })
  const options = { env: { ...env, GIT_GLOB_PATHSPECS: '1', GIT_ICASE_PATHSPECS: '1' } }
  expect(await places(['--staged', '[id].ts'], options)).toEqual(['[id].ts:1'])
})
