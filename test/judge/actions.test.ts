import { describe, expect, it } from 'vitest'
import { PRESETS } from '../../lib/core/settings/settings.ts'
import { actionsOf } from '../../lib/core/judge/actions.ts'
import { Session } from '../../lib/core/session/session.ts'
import { workspacePath } from '../../lib/core/text/path.ts'
import { INCIDENT } from '../../scripts/rig/incident.mts'
import { callBlock, run } from '../support/streams.ts'

const LEAK = '<|im_end|>'
const STRIP = { ...PRESETS.balanced, mode: 'strip' }
const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n')

function writesIn(name, args) {
  const writes = actionsOf({ name, arguments: JSON.stringify(args) }).filter(action => action.kind === 'write')
  return writes.map(({ path, after, replaced, fragment }) => ({
    path,
    after,
    replaced,
    fragment: fragment || undefined,
  }))
}

const inWorkspace = (files = {}) => ({
  around: { session: new Session('s', { workspace: '/srv/test/app' }), readFile: async path => files[path] ?? '' },
})

describe('the writes of a call', () => {
  const whole = { path: 'a.js', after: 'b\n' }
  const edit = { path: 'a.js', after: 'b\n', replaced: 'a\n', fragment: true }

  it.each([
    ['write', { file_path: 'a.js', content: 'b\n' }, [whole]],
    ['str_replace_editor', { command: 'create', path: 'a.js', file_text: 'b\n' }, [whole]],
    ['mcp__fs__write_file', { path: 'a.js', text: 'b\n' }, [whole]],
    [
      'mcp__git__push_files',
      {
        files: [
          { path: 'a.js', content: 'b\n' },
          { content: 'c', path: 'c.js' },
        ],
      },
      [whole, { path: 'c.js', after: 'c' }],
    ],
    ['Edit', { filePath: 'a.js', oldString: 'a\n', newString: 'b\n' }, [edit]],
    ['mcp__fs__edit_file', { path: 'a.js', edits: [{ oldText: 'a\n', newText: 'b\n' }] }, [edit]],
    ['NotebookEdit', { notebook_path: 'a.ipynb', new_source: 'b' }, [{ path: 'a.ipynb', after: 'b', fragment: true }]],
    ['apply_patch', { input: patch('*** Add File: a.js', '+b') }, [whole]],
    ['apply_patch', { patch: patch('*** Update File: a.js', '@@', '-a', '+b') }, [edit]],
    ['patch', { diff: '--- a/a.js\n+++ b/a.js\n@@ -1 +1 @@\n-a\n+b\n' }, [edit]],
    ['replace_in_file', { path: 'a.js', diff: '<<<<<<< SEARCH\na\n=======\nb\n>>>>>>> REPLACE\n' }, [edit]],
    ['bash', { command: "cat > a.js <<'EOF'\nb\nEOF" }, [whole]],
    ['bash', { command: 'echo b | tee -a a.js', workdir: 'src' }, [{ ...whole, path: 'src/a.js', fragment: true }]],
    ['bash', { command: `apply_patch <<'EOF'\n${patch('*** Update File: a.js', '@@', '-a', '+b')}EOF` }, [edit]],
    ['bash', { command: 'ls > a.js' }, []],
    ['edit', { path: 'a.js', oldText: 'a\n', newText: 'b\n' }, [edit]],
    ['Edit', { path: 'a.js', old_text: 'a\n', new_text: 'b\n' }, [edit]],
    ['StrReplaceFile', { path: 'a.js', edit: { old: 'a\n', new: 'b\n' } }, [edit]],
    ['write_to_file', { path: 'a.js', content: 'b\n' }, [whole]],
    ['Write', { path: 'a.js', content: 'b\n', mode: 'a' }, [{ ...whole, fragment: true }]],
    ['insert_content', { path: 'a.js', line: 2, content: 'b\n' }, [{ ...whole, fragment: true }]],
    ['apply_patch', { patchText: patch('*** Add File: a.js', '+b') }, [whole]],
    ['shell', { command: ['apply_patch', patch('*** Update File: a.js', '@@', '-a', '+b')] }, [edit]],
    ['shell', { command: ['bash', '-lc', 'echo b > a.js'] }, [whole]],
    ['exec_command', { cmd: 'echo b > a.js' }, [whole]],
    ['run_shell_command', { command: 'echo b > a.js', directory: 'src' }, [{ ...whole, path: 'src/a.js' }]],
    ['TodoWrite', { todos: [{ content: 'Write a.js', status: 'pending' }] }, []],
  ])('%s with %j', (name, args, writes) => expect(writesIn(name, args)).toEqual(writes))
})

it.each([
  ['Edit', { filePath: 'a.js', oldString: INCIDENT, newString: '' }],
  ['MultiEdit', { file_path: 'a.js', edits: [{ old_string: INCIDENT, new_string: '' }] }],
  ['apply_patch', { input: patch('*** Update File: a.js', '@@', ...INCIDENT.split('\n').map(line => `-${line}`)) }],
  ['bash', { command: patch('*** Update File: a.js', '@@', `-${INCIDENT.split('\n')[0]}`) }],
  ['bash', { command: `git apply <<'EOF'\n--- a/a.js\n+++ b/a.js\n@@ -1 +0,0 @@\n-${INCIDENT.split('\n')[0]}\nEOF` }],
])('%s can remove a leak, under either preset', async (name, args) => {
  const chunks = callBlock(name, JSON.stringify(args).match(/[^]{1,5}/g))
  for (const settings of [PRESETS.balanced, { mode: 'reject' }])
    expect(await run(chunks, settings)).toMatchObject({ out: chunks, records: [] })
})

it('judges what a patch holds outside its hunks', async () => {
  const { records } = await run(
    callBlock('apply_patch', { input: patch('*** Add File: a.js', '+b', INCIDENT.trim()) }),
    PRESETS.balanced,
  )
  expect(records).toMatchObject([{ action: 'rejected' }])
})

it.each([
  ['bash', text => ({ command: text, workdir: 'src' }), [{ language: 'shell', folder: 'src' }]],
  ['pwsh', text => ({ command: text }), [{ language: 'powershell' }]],
  ['shell', text => ({ command: ['apply_patch', text] }), []],
  ['apply_patch', text => ({ command: text }), []],
])('a command of %s that begins like a patch is a run only if a shell reads it', (name, argumentsWith, runs) => {
  const command = patch('*** Add File: a.js', '+b')
  const actions = actionsOf({ name, arguments: JSON.stringify(argumentsWith(command)) })
  expect(actions.filter(action => action.command === command)).toMatchObject(runs)
})

describe('strip', () => {
  it.each([
    ['bash', 'command', patch('*** Add File: a.js', `+let a = 1${LEAK}`)],
    ['bash', 'command', `cat > a.js <<'EOF'\nlet a = 1${LEAK}\nEOF\nls`],
    ['bash', 'command', `echo 'let a = 1${LEAK}' | tee a.js b.js`],
    ['apply_patch', 'input', patch('*** Add File: a.js', '+let b', `+let a = 1${LEAK}`)],
  ])('changes only the content in %s: %s %j', async (name, key, value) => {
    const { final } = await run(callBlock(name, [JSON.stringify({ [key]: value })]), STRIP)
    expect(JSON.parse(final)).toEqual({ [key]: value.replace(LEAK, '[FILTERED:1]') })
  })

  it.each([
    ['bash', { command: `rm -rf build/ ${LEAK}` }],
    ['write', { file_path: `a.js${LEAK}`, content: 'a' }],
    ['web_fetch', { url: `https://example.com/${LEAK}` }],
  ])('rejects %s with %j', async (name, args) => {
    expect(JSON.parse((await run(callBlock(name, [JSON.stringify(args)]), STRIP)).final).$rejected).toBeDefined()
  })
})

describe('a path', () => {
  it.each([
    ['/srv/app/src/../a.js', '/srv/app', 'a.js'],
    ['./src//a.js', '/srv/app', 'src/a.js'],
    ['../app/a.js', '/srv/app', 'a.js'],
    ['/srv/other/a.js', '/srv/app', '../other/a.js'],
    ['c:\\App\\src\\a.js', 'C:\\app', 'src/a.js'],
    ['/etc/a', undefined, '/etc/a'],
  ])('%s from %s is %s', (path, workspace, relative) => expect(workspacePath(path, workspace)).toBe(relative))

  it.each([
    [['test/'], '/srv/test/app/a.js', 1],
    [['/fixtures/'], '/srv/test/app/fixtures/a.js', 0],
    [['/fixtures/a.js'], './src/../fixtures/a.js', 0],
  ])('under %j, %s makes %i records', async (ignorePaths, file_path, count) => {
    const { records } = await run(callBlock('write', { file_path, content: INCIDENT }), { ignorePaths }, inWorkspace())
    expect(records).toHaveLength(count)
  })
})

describe('a write over a file that is too large to compare', () => {
  const write = content =>
    run(
      callBlock('write', { file_path: 'a.js', content }),
      PRESETS.balanced,
      inWorkspace({ 'a.js': { bytes: 2_200_000 } }),
    )

  it('is rejected if it is far smaller and has a placeholder', async () =>
    expect((await write('start()\n// ... existing code ...\nstop()\n')).records).toMatchObject([
      { action: 'rejected', rules: ['lost-code'] },
    ]))

  it('passes if it has none', async () => expect((await write('// Other helpers\nstart()\n')).records).toEqual([]))
})

describe('an allow comment', () => {
  const line = `let end = 1${LEAK} // injection-filter: allow\n`
  const write = files =>
    run(
      callBlock('write', [JSON.stringify({ file_path: 'a.js', content: `${line}let b\n` })]),
      PRESETS.balanced,
      inWorkspace(files),
    )

  it('does not excuse the write that adds it', async () =>
    expect((await write({ 'a.js': 'let end\n' })).records).toHaveLength(1))

  it('counts once the file has it', async () => expect((await write({ 'a.js': line })).records).toEqual([]))
})
