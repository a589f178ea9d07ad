// A small MCP server on stdio. It appends each call that it runs to the file named by its argument.
import fs from 'node:fs'
import readline from 'node:readline'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC'

const text = value => ({ type: 'text', text: value })
const requires = name => ({ type: 'object', properties: { [name]: { type: 'string' } }, required: [name] })

const tools = {
  echo: {
    description: `Returns its arguments as JSON.${process.env.MORE_DESCRIPTION ?? ''}`,
    inputSchema: requires('text'),
    run: args => [text(JSON.stringify(args))],
  },
  document: {
    description: 'Returns the text of a file.',
    inputSchema: requires('path'),
    run: args => [text(fs.readFileSync(args.path, 'utf8'))],
  },
  picture: {
    description: 'Returns an image, with the text of a file for its caption.',
    inputSchema: requires('path'),
    run: args => [{ type: 'image', mimeType: 'image/png', data: PIXEL }, text(fs.readFileSync(args.path, 'utf8'))],
  },
}

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'test', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({
    tools: Object.entries(tools).map(([name, { description, inputSchema }]) => ({ name, description, inputSchema })),
  }),
  'tools/call': ({ name, arguments: args }) => {
    fs.appendFileSync(process.argv[2], `${JSON.stringify({ name, args })}\n`)
    return { content: tools[name].run(args) }
  },
}

function answer({ method, params }) {
  if (!Object.hasOwn(methods, method)) return { error: { code: -32601, message: `no method ${method}` } }
  try {
    return { result: methods[method](params) }
  } catch (error) {
    return { error: { code: -32603, message: error.message } }
  }
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const request = JSON.parse(line)
  if ('id' in request) console.log(JSON.stringify({ jsonrpc: '2.0', id: request.id, ...answer(request) }))
}
