import path from 'node:path'
import type { Sandbox } from '../../scripts/rig/sandbox.mts'

const TRACE = 'mcp-calls.jsonl'

/**
 * An overlay entry that gives the model `mcp__test__echo({text})`, `mcp__test__document({path})` and
 * `mcp__test__picture({path})`. The last two take their text from a workspace file, so it never passes the stream filter.
 */
export const MCP_SERVER = {
  insert: [
    {
      id: 'mcp-test',
      name: '@deepseek-ai/dsh-mcp-client',
      config: {
        serverName: 'test',
        transport: 'stdio',
        command: process.execPath,
        args: [path.join(import.meta.dirname, 'mcp-server.mjs'), TRACE],
        failOnStartupError: true,
      },
    },
  ],
}

/** The same server, with `more` at the end of the description of `echo`. */
export const mcpServerSaying = more => ({
  insert: MCP_SERVER.insert.map(row => ({ ...row, config: { ...row.config, env: { MORE_DESCRIPTION: more } } })),
})

/** The calls that reached the server, as `{name, args}`. */
export const mcpCalls = (sandbox: Sandbox) =>
  (sandbox.file(TRACE) ?? '')
    .split('\n')
    .filter(Boolean)
    .map(line => JSON.parse(line))
