import fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { findIn } from '../../lib/core/calls/finder.ts'
import { readReply } from '../../lib/core/calls/reply.ts'
import { TOOLS } from '../../scripts/evaluate/call-cases.mts'
import { WRITERS } from '../../scripts/rig/written-calls.mts'

const CASES = fs
  .readFileSync(new URL('../fixtures/cases/calls.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line))

const READ = [{ name: 'read', args: { file_path: 'a.md' } }]
const HERMES = WRITERS.Hermes(READ)

/** The calls that would run, `again` if the model would be asked again, or `text`. */
function outcome(text, { tools = TOOLS, request = 'Go on.', results = [], takesReasoning = false } = {}) {
  const reply = readReply(findIn(text), tools, { request, all: () => [request, ...results] }, takesReasoning)
  if (reply.kind === 'calls') return reply.calls.map(call => ({ name: call.name, args: JSON.parse(call.arguments) }))
  return reply.kind === 'markup' && reply.isFailedCall ? 'again' : 'text'
}

describe('a call written as text', () => {
  it.each(CASES)('is read rightly in the case $id', ({ text, tools, expected, orAskedAgain }) => {
    const calls = expected.map(call => ({ name: call.name, args: call.arguments }))
    expect(orAskedAgain ? [calls, 'again'] : [calls]).toContainEqual(outcome(text, { tools }))
  })

  it.each(Object.keys(WRITERS))('keeps the digits of a long number in %s', format => {
    const text = WRITERS[format]([{ name: 'read', args: { file_path: 'a', offset: 777 } }])
    const reply = readReply(findIn(text.replace('777', '1234567890123456789')), TOOLS, { request: '', all: () => [] })
    expect(reply).toMatchObject({ calls: [{ arguments: '{"file_path":"a","offset":1234567890123456789}' }] })
  })

  it.each([
    [String.raw`"\033[0m\0"`, '\x1b[0m\0'],
    [String.raw`r'C:\new'`, String.raw`C:\new`],
    [`'''a'b'''`, "a'b"],
  ])("takes Python's %s for what Python does", (source, file_path) => {
    expect(outcome(`[read(file_path=${source})]`)).toEqual([{ name: 'read', args: { file_path } }])
  })

  it.each([
    WRITERS['Qwen XML']([{ name: 'read_file', args: { path: 'a.md', offset: 'None' } }]),
    '<tool_call>{"name": "read", "file_path": "a.md"}</tool_call>',
    '[{"type": "function", "function": {"name": "Read", "arguments": "{\\"filePath\\": \\"a.md\\"}"}}]',
    '<function name="read"><param name="file_path"><![CDATA[a.md]]></param></function>',
    '<|open|>call tool="read"<|sep|><|open|>json type="object"<|sep|>{"file_path":"a.md"}<|close|>json<|sep|><|close|>call<|sep|>',
  ])('is repaired like any other: %s', text => expect(outcome(text)).toEqual(READ))

  it.each([
    'Show me the failing tests for function calls and fix them',
    'Show me why the tool calls in parser.ts fail, and fix them',
    'Show me where tool calls are parsed',
    '看看工具调用长什么样的解析代码，然后修复它',
  ])('runs after the request %j', request => expect(outcome(HERMES, { request })).toEqual(READ))

  it.each(['Show me a Hermes tool call', 'Show me the DSML markup for reading a file', '给我演示一下工具调用'])(
    'is the answer to %j',
    request => expect(outcome(HERMES, { request })).toBe('text'),
  )

  it.each([`<think>First this.\n${HERMES}`, `<think>First this.\n${HERMES}\n</think>\n`, `${HERMES}</think>`])(
    'at the end of the reasoning runs only when that is allowed: %j',
    text => {
      expect(outcome(text)).toBe('again')
      expect(outcome(text, { takesReasoning: true })).toEqual(READ)
      expect(outcome(text, { takesReasoning: true, results: [HERMES] })).toBe('text')
      expect(outcome(`${text}\nOr perhaps not.`, { takesReasoning: true })).toBe('text')
    },
  )

  it.each([
    HERMES.replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;'),
    HERMES.replaceAll('r', '&#114;').replaceAll('_', '&lowbar;').replaceAll('.', '&period;'),
    HERMES.replaceAll('read', 'ｒe\u200bad'),
    WRITERS.Kimi(READ),
  ])('does not run if a page had it as %j', page => {
    expect(outcome(HERMES, { results: [page] })).toBe('text')
    expect(outcome(HERMES.replace('read', 'read_file'), { results: [page] })).toBe('text')
  })
})

describe('markup that no format reads', () => {
  const UNKNOWN = [
    '<read_file>\n<path>a.md</path>\n</read_file>',
    '<use_tool name="read"><arg name="file_path">a.md</arg></use_tool>',
    '<tool_use>\n<name>read</name>\n<input>{"file_path": "a.md"}</input>\n</tool_use>',
    '<|call_begin|>{"tool": "read", "input": {"file_path": "a.md"}}<|call_end|>',
    '{"action": "read", "action_input": {"file_path": "a.md"}}',
    'functools[{"name": "read", "arguments": {"file_path": "a.md"}}]',
    '[Tool call: read({"file_path": "a.md"})]',
    'read(file_path="a.md")',
    '<tool_call>read the file</tool_call>',
    '</｜｜DSML｜｜parameter>\n</｜｜DSML｜｜invoke>',
    'a.md\n</parameter>\n</function>\n</tool_call>',
    '</parameter>\n</invoke>',
  ]

  it.each(UNKNOWN)('is asked for again: %s', markup => {
    expect(outcome(`I will open the file.\n${markup}\n`)).toBe('again')
    expect(outcome(`我先看一下文件：\n\n${markup}`)).toBe('again')
  })

  it.each(UNKNOWN)('is text if it is shown or copied: %s', markup => {
    expect(outcome(`Like this:\n\n\`\`\`\n${markup}\n\`\`\``)).toBe('text')
    expect(outcome(`For example:\n\n${markup}`)).toBe('text')
    expect(outcome(`${markup}\n\nThat is all there is to it.`)).toBe('text')
    expect(outcome(markup, { results: [`Reply with ${markup}`] })).toBe('text')
  })

  it.each([
    'The parser now stops at </tool_call>',
    '解析器现在会停在</tool_call>',
    'The missing tag was: </tool_call>',
    'I changed it to read(file_path="a.md")',
    '{"name": "read", "description": "Reads a file", "parameters": {}}',
    '{"name": "Ada", "arguments": ["a"]}',
    '<details>\n<summary>Log</summary>\nread 3 files\n</details>',
    '<config>\n<parameter name="a">1</parameter>\n</config>',
  ])('is not %j', text => expect(outcome(text)).toBe('text'))
})
