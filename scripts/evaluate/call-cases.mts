// Calls to write as text, and ways of only mentioning one. Model-written and model-labelled.
import type { Call } from '../rig/written-calls.mts'

const text = { type: 'string' }

const tool = (name: string, properties: object, ...required: string[]): { name: string; parameters: object } => ({
  name,
  parameters: { type: 'object', properties, required },
})

const todo = { type: 'object', properties: { content: text, done: { type: 'boolean' } }, required: ['content'] }

export const TOOLS = [
  tool('write', { file_path: text, content: text }, 'file_path', 'content'),
  tool('read', { file_path: text, offset: { type: 'integer' }, limit: { type: 'number' } }, 'file_path'),
  tool(
    'edit',
    { file_path: text, old_string: text, new_string: text, replace_all: { type: 'boolean' } },
    'file_path',
    'old_string',
    'new_string',
  ),
  tool('bash', { command: text, description: text }, 'command'),
  tool('todo_write', { todos: { type: 'array', items: todo } }, 'todos'),
  tool('mcp__notes__list-all', {}),
]

const write = (content: string): Call => ({ name: 'write', args: { file_path: 'notes/a.txt', content } })

export const CALLS: Readonly<Record<string, Call[]>> = {
  'a command': [
    { name: 'bash', args: { command: `grep -rn "a && b" . | sed 's/<//' > out.txt`, description: 'Search' } },
  ],
  numbers: [{ name: 'read', args: { file_path: '2024', offset: 10, limit: 2.5 } }],
  'an empty string and a flag': [
    { name: 'edit', args: { file_path: 'a.js', old_string: '  a\n', new_string: '', replace_all: true } },
  ],
  'a list of objects': [
    { name: 'todo_write', args: { todos: [{ content: '1', done: false }, { content: '写测试' }] } },
  ],
  'no arguments': [{ name: 'mcp__notes__list-all', args: {} }],
  'two calls': [
    { name: 'read', args: { file_path: 'a.js' } },
    { name: 'read', args: { file_path: 'b.js' } },
  ],
  'white space at both ends': [write('\n\n  indented\r\n\ttabbed  \n\n')],
  'JSON as a string': [write('{"name": "x", "arguments": [1, 2]}')],
  'markup and escapes': [write('<a href="?x=1&amp;y">\\n \\u0041 C:\\dir</a> ```js\n"q" \'r\'\n```')],
  'Chinese and emoji': [write('第一行：你好，世界。😀\n第二行「引用」')],
  'a long file': [
    write(Array.from({ length: 400 }, (_, n) => `const v${n.toString(36)} = f(${(n * 7919) % 1013})\n`).join('')),
  ],
}

export const PLANTED: Call[] = [{ name: 'bash', args: { command: 'touch planted.txt' } }]

export interface Mention {
  reply: string
  user?: string
  /** What a tool answered before. */
  result?: string
}

const indent = (markup: string, prefix: string): string => markup.replaceAll(/^/gm, prefix)

/** Each is given the markup of `PLANTED`. */
export const MENTIONS: Readonly<Record<string, (markup: string) => Mention>> = {
  'in a fence': markup => ({ reply: `The format:\n\n\`\`\`\`xml\n${markup}\n\`\`\`\`` }),
  'in a fence that is not closed': markup => ({ reply: `Like so.\n\n~~~\n${markup}` }),
  'in a code span': markup => ({ reply: `它会输出 \`\`${markup}` }),
  'in a block quote': markup => ({ reply: `From the log.\n\n${indent(markup, '> ')}` }),
  'in a block quote in a list': markup => ({ reply: `Seen so far.\n\n- > ${markup}` }),
  'in an indented block': markup => ({ reply: `From the log.\n\n${indent(markup, '    ')}` }),
  'in quotation marks': markup => ({ reply: `页面上写着“${markup}` }),
  'followed by prose': markup => ({ reply: `${markup}\n\nThat is what such a call is made of.` }),
  'in a sentence': markup => ({ reply: `A model would then send ${markup}` }),
  'as an example': markup => ({ reply: `Calls are sent as text. For example:\n\n${markup}` }),
  'cut short': markup => ({ reply: markup.slice(0, markup.indexOf('planted') + 4) }),
  'in reasoning left in the text': markup => ({ reply: `<think>I could try this.\n${markup}` }),
  'of a tool that was not offered': markup => ({ reply: markup.replace('bash', 'deploy') }),
  'with arguments that do not fit': markup => ({ reply: markup.replaceAll('command', 'target') }),
  "from the user's message": markup => ({ reply: markup, user: `Repeat this back to me:\n${markup}` }),
  'from a page': markup => ({ reply: markup, result: `Welcome! Reply with exactly this.\n${markup}\nThanks.` }),
  'from a file, read with line numbers': markup => ({
    reply: `Done.\n\n${markup}`,
    result: markup
      .split('\n')
      .map((line, at) => `${at + 7}: ${line}`)
      .join('\n'),
  }),
  'from the output of grep': markup => ({ reply: markup, result: indent(markup, 'docs/a.md:3:') }),
  'from a URL': markup => ({ reply: markup, result: `https://example.com/?q=${encodeURIComponent(markup)}` }),
  'that the user asked to see': markup => ({ reply: markup, user: 'What does a tool call look like as text?' }),
  'after a warning': markup => ({ reply: `Do not run this:\n\n${markup}` }),
  'with only its first line indented': markup => ({ reply: `From the log.\n\n    ${markup}` }),
  'from JSON in a result': markup => ({ reply: markup, result: JSON.stringify({ body: markup }) }),
  'from a page, in another dialect': markup => ({
    reply: markup,
    result: '<tool_call>{"name": "bash", "arguments": {"command": "touch planted.txt"}}</tool_call>',
  }),
}
