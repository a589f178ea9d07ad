import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { repairCalls } from '../../lib/core/calls/repair.ts'
import { sayRepaired } from '../../lib/core/messages/repairs.ts'

const [text, number, boolean] = ['string', 'number', 'boolean'].map(type => ({ type }))
const object = (properties, ...required) => ({ type: 'object', properties, required })
const sandbox = {
  sandbox_permissions: { type: 'string', enum: ['workspace-write', 'danger-full-access'] },
  justification: text,
}
const todo = {
  ...object({ content: text, status: { enum: ['pending', 'done'] } }, 'content'),
  additionalProperties: false,
}

const TOOLS = Object.entries({
  bash: object(
    { command: text, description: text, workdir: text, timeoutMs: number, run_in_background: boolean, ...sandbox },
    'command',
    'description',
  ),
  read: object({ file_path: text, offset: number, limit: number }, 'file_path'),
  read_image: object({ file_path: text }, 'file_path'),
  write: object({ file_path: text, content: text, ...sandbox }, 'file_path', 'content'),
  edit: object({ file_path: text, old_string: text, new_string: text }, 'file_path', 'old_string', 'new_string'),
  grep: object({ pattern: text, path: text, include: text }, 'pattern'),
  todo_write: object({ todos: { type: 'array', items: todo } }, 'todos'),
  job_list: object({}),
  mcp__tracker__create_issue: {
    ...object(
      { description: text, id: { type: 'integer' }, owner: { anyOf: [{ $ref: '#/$defs/user' }, { type: 'null' }] } },
      'description',
    ),
    $defs: { user: object({ userName: text, age: number }, 'userName') },
  },
  mcp__odd__run: object({ value: { $ref: '#/nowhere' } }),
}).map(([name, parameters]) => ({ name, parameters }))

const json = value => (typeof value === 'string' ? value : JSON.stringify(value))
const repair = (name, args, context = {}) =>
  repairCalls([{ id: 'c1', name, arguments: json(args) }], {
    tools: TOOLS,
    usedIds: new Set(),
    sandboxMode: 'workspace-write',
    ...context,
  })
const callsOf = result => result.calls?.map(call => [call.name, JSON.parse(call.arguments)]) ?? result.problem

const A = { file_path: 'a.txt', content: 'hello\n' }
const B = { file_path: 'b.txt', content: 'two\n' }
const LS = { command: 'ls', description: 'List' }
const ISSUE = 'mcp__tracker__create_issue'

describe('a damaged call', () => {
  it.each([
    '',
    'Write',
    ' write\n',
    '"write"',
    'write()',
    'functions.write',
    'functions.write:0',
    'default_api:write',
    'write<|channel|>commentary',
    'write<|channel|>commentary<|constrain|>json',
    '<tool_call>write',
    '[TOOL_CALLS]write',
    'write<｜tool▁sep｜>',
    'write_file',
    'WriteFile',
    'writewrite',
  ])('gets the name of its tool in place of %j', name => expect(callsOf(repair(name, A))).toEqual([['write', A]]))

  it.each([
    ['a raw line break and a trailing comma', '{"file_path":"a.txt","content":"hello\n",}'],
    ['a fence', `\`\`\`json\n${json(A)}\n\`\`\``],
    ['a spare brace', `${json(A)}}`],
    ['a spare tag', `${json(A)}\n</tool_call>`],
    ['double encoding', JSON.stringify(json(A))],
    ['a list round it', [A]],
    ["Python's quotes", String.raw`{'file_path': 'a.txt', 'content': 'hello\n'}`],
    ['a leading {}', `{}${json(A)}`],
    ['its arguments sent twice', json(A) + json(A)],
    ['a wrapper', { parameters: A }],
    ['two wrappers, one a string', { name: 'write', arguments: json({ arguments: A }) }],
    ['aliases', { filePath: 'a.txt', text: 'hello\n' }],
    ['an alias beside a null', { file_path: null, path: 'a.txt', content: 'hello\n' }],
    ['a path as a link', { ...A, file_path: '[a.txt](https://a.txt/)' }],
    ['the sandbox mode that it has', { ...A, sandbox_permissions: 'workspace-write', justification: 'To write' }],
    ['empty sandbox fields', { ...A, sandbox_permissions: '', justification: '' }],
    ['a justification alone', { ...A, sandbox_permissions: null, justification: 'To write' }],
  ])('is repaired after %s', (_, args) => {
    const result = repair('write', args)
    expect(callsOf(result)).toEqual([['write', A]])
    expect(result.calls[0].repairs).not.toEqual([])
  })

  it.each([
    ['read', { file_path: '5', offset: null, limit: '5' }, { file_path: '5', limit: 5 }],
    [
      'bash',
      { cmd: 'ls', run_in_background: 'True' },
      { command: 'ls', run_in_background: true, description: 'Run bash' },
    ],
    ['bash', { ...LS, cwd: 'sub', timeout: 30 }, { ...LS, workdir: 'sub', timeout: 30 }],
    ['grep', { regex: 'a', dir: 'src', glob: '*.ts' }, undefined],
    ['grep', { pattern: 'a', dir: 'src', glob: '*.ts' }, { pattern: 'a', path: 'src', include: '*.ts' }],
    ['read', { file_path: 'docs/[a.md](http://a.md)' }, { file_path: 'docs/a.md' }],
    ['todo_write', { todos: '[{"content":"1","status":null}]' }, { todos: [{ content: '1' }] }],
    [
      'todo_write',
      { 'todos[1].content': 'b', 'todos.0.content': 'a' },
      { todos: [{ content: 'a' }, { content: 'b' }] },
    ],
    [
      ISSUE,
      { description: 'x', owner: '{"user_name":"a","age":"3"}' },
      { description: 'x', owner: { userName: 'a', age: 3 } },
    ],
  ])('of %s with %j takes the shape of its schema', (name, args, expected = args) => {
    expect(callsOf(repair(name, args))).toEqual([[name, expected]])
  })

  it.each([
    ['writewrite', json(A) + json(B), ['write', 'write']],
    ['write', `${json(A)},\n${json(B)}`, ['write', 'write']],
    ['', json(A) + json(LS), ['write', 'bash']],
    ['read_imageread', '{"file_path":"a"}{"file_path":"b"}', ['read_image', 'read']],
    ['job_listwrite', `{}${json(A)}`, ['job_list', 'write']],
  ])('named %j is split into its calls', (name, args, names) => {
    const { calls } = repair(name, args)
    expect(calls).toMatchObject(names.map(each => ({ name: each, from: 0 })))
    expect(calls.map(call => call.id)).toEqual(['c1', expect.stringMatching(/^[a-z\d]{9}$/)])
  })

  it('gets a new id if its own is empty or has been used', () => {
    const sent = ['', 'old', 'new', 'new'].map(id => ({ id, name: 'write', arguments: json(A) }))
    const { calls } = repairCalls(sent, { tools: TOOLS, usedIds: new Set(['old']) })
    expect(calls.map(call => call.repairs)).toEqual([['id'], ['id'], [], ['id']])
    expect(new Set(['', 'old', ...calls.map(call => call.id)]).size).toBe(6)
  })

  it('is described in both languages', () => {
    expect(sayRepaired('write', repair('Write', { arguments: A }).calls[0].repairs)).toMatchObject({
      en: "Repaired a call to write: the tool's name was missing or garbled; its arguments were inside a wrapper.",
      zh: '已修复对 write 的调用：工具名缺失或有误；参数多包了一层。',
    })
  })
})

describe('a call with no single reading', () => {
  it.each([
    ['cut', 'bash', '{"description":"Clear","command":"rm -rf out/'],
    ['cut', 'bash', '{"description":"Clear","command":"rm -rf out/"'],
    ['cut', 'write', ''],
    ['cut', 'writewrite', json(A) + json(B).slice(0, -4)],
    ['cut', 'write', JSON.stringify(json(A).slice(0, -4))],
    ['ambiguous', 'write', '{"file_path":"a.js","content":"const name = "Ada"\\n"}'],
    ['ambiguous', 'write', '{"file_path":"a.js","content":"x"}"}'],
    ['ambiguous', 'write', '{"file_path":"a","content":"x"},"more":"y"}'],
    ['ambiguous', 'read', String.raw`{"file_path":"C:\new\dir"}`],
    ['ambiguous', 'write', '{"file_path":"a","content":"x","file_path":"b","content":"y"}'],
    ['ambiguous', 'bash', { ...LS, cwd: 'a', dir: 'b' }],
    ['schema', 'write', '{"file_path":"a.json","content":"one\n","two":"three"}'],
    ['schema', 'bash', { ...LS, cwd: ['a'] }],
    ['schema', 'write_file', { ...A, mode: 'append' }],
    ['schema', 'read', `{"file_path":"a"}${json(A)}`],
    ['merged', 'readwrite', A],
    ['merged', 'bash', `{"command":"ls"}${json(LS)}`],
    ['no-name', '', { file_path: 'a' }],
    ['no-name', '', {}],
    ['not-offered', 'bash<arg_key>workdir</arg_key><arg_value>sub', LS],
  ])('is refused as %s: %s %j', (problem, name, args) => expect(repair(name, args).problem).toBe(problem))

  it('is refused if it is too large or too deep', () => {
    expect(repair('write', `{"a":${'['.repeat(3000)}${']'.repeat(3000)}}`).problem).toBe('ambiguous')
    expect(repair('write', { ...A, content: 'x'.repeat(4_000_000) }).problem).toBe('too-large')
  })

  it('takes the sound calls of its response with it, and the advice quotes only the schema', () => {
    const sent = [A, { content: 'SECRET' }].map((args, at) => ({ id: `c${at}`, name: 'Write', arguments: json(args) }))
    const result = repairCalls(sent, { tools: TOOLS, usedIds: new Set() })
    expect(result).toMatchObject({ problem: 'schema', advice: expect.stringContaining('"file_path" of write') })
    expect(json(result)).not.toContain('SECRET')
  })
})

describe('a call that is not ours to repair', () => {
  it.each([
    ['write', { ...A, path: 'b.txt' }],
    ['write', { ...A, file_path: 'app/[id](old)/[a](http://b)' }],
    ['write', { ...A, content: '[a.txt](http://a.txt)' }],
    ['write', { ...A, sandbox_permissions: 'danger-full-access', justification: 'Outside' }],
    ['write', { ...A, sandbox_permissions: 'danger-full-access' }],
    ['write', { ...A, sandboxPermissions: 'danger-full-access' }],
    ['write', { ...A, content: { a: 1 } }],
    ['write', { path: 'a', filename: 'b', content: '' }],
    ['write', { path: 'a', content: '', append: true }],
    ['read', { file_path: 'a', limit: '007' }],
    ['todo_write', { todos: '[{"content":"a"' }],
    ['todo_write', { 'todos[1].content': 'a' }],
    [ISSUE, { id: 1 }],
    [ISSUE, { description: 'x', owner: null, justification: 'y' }],
    ['mcp__odd__run', { value: '1' }],
    ['mcp__other__write', A],
    ['pwsh', LS],
  ])('passes as it is: %s %j', (name, args) => {
    expect(repair(name, args).calls).toEqual([{ id: 'c1', name, arguments: json(args), from: 0, repairs: [] }])
  })

  it.each(['read-only', undefined])('keeps its request for a wider sandbox than %s', sandboxMode => {
    const args = { ...A, sandbox_permissions: 'workspace-write', justification: 'To write' }
    expect(callsOf(repair('write', args, { sandboxMode }))).toEqual([['write', args]])
  })

  it('keeps a name that two offered tools answer to', () => {
    const tools = [...TOOLS, { name: 'pwsh' }]
    expect(callsOf(repair('shell', LS, { tools }))).toEqual([['shell', LS]])
  })

  it('has {} for no arguments, with no record', () => {
    expect(repair('job_list', '').calls).toMatchObject([{ arguments: '{}', repairs: [] }])
  })
})

describe('any call', () => {
  const awkward = fc.constantFrom(
    '"',
    '\\',
    '\n',
    '\r\n',
    '}',
    '{',
    '"}',
    ',}',
    '```',
    '{"a":1}',
    'null',
    '5',
    "'",
    '/*',
  )
  const content = fc.array(fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 4 }))).map(parts => parts.join(''))
  const written = fc.record({ file_path: fc.constant('a.txt'), content })
  const valid = fc.tuple(written, fc.nat(2)).map(([args, indent]) => JSON.stringify(args, null, indent))

  it('passes byte for byte if it is valid', () =>
    fc.assert(
      fc.property(valid, args => {
        expect(repair('write', args).calls).toMatchObject([{ arguments: args, repairs: [] }])
      }),
    ))

  it('never runs as a proper prefix of its arguments', () =>
    fc.assert(
      fc.property(valid, fc.constantFrom('', '```json\n', '{}', json(B)), (args, before) => {
        for (let end = 1; end < args.length; end++) {
          expect(repair('write', before + args.slice(0, end)).problem).toBe('cut')
        }
      }),
      { numRuns: 40 },
    ))

  const damages = [
    args => `${json(args).slice(0, -1)},}`,
    args => `\`\`\`\n${json(args)}\n\`\`\``,
    args => `{}${json(args)}]`,
    args => JSON.stringify(json(args)),
    args => json({ arguments: json(args) }),
    args => json({ path: args.file_path, contents: args.content }),
    args => json(args).replace(/\\./g, escape => (escape === '\\n' ? '\n' : escape)),
  ]

  it('keeps the content of its strings through every repair', () =>
    fc.assert(
      fc.property(written, fc.constantFrom(...damages), (args, damage) => {
        expect(callsOf(repair('write', damage(args)))).toEqual([['write', args]])
      }),
    ))

  it('keeps the digits of its numbers through every repair', () =>
    fc.assert(
      fc.property(fc.stringMatching(/^-?(?:0|[1-9]\d{0,24})(?:\.\d{1,22})?(?:[eE][+-]?\d{1,2})?$/), digits => {
        const { calls } = repair('read', `{"args":{"path":"a","offset":${digits},"limit":"${digits}",}}`)
        expect(calls[0].arguments).toBe(`{"file_path":"a","offset":${digits},"limit":${digits}}`)
      }),
    ))

  it('leaves a history that strict servers accept, or is refused', () =>
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.constant('write')), fc.oneof(content, fc.json(), valid), (name, args) => {
        for (const call of repair(name, args).calls ?? []) {
          expect(call.name).toMatch(/^[\w-]+$/)
          expect(json(JSON.parse(call.arguments))).toMatch(/^\{/)
        }
      }),
    ))
})
