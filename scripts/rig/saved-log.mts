// Writes session logs in dsh's format 4, for tests and benchmarks that need more sessions than a host could run.
import zlib from 'node:zlib'

export interface LoggedStep {
  text?: string
  call?: { name: string; args: object; result?: string; isError?: boolean }
}

export interface LoggedTurn {
  request?: string
  steps: LoggedStep[]
  /** Milliseconds since 1970. */
  time?: number
}

const TOOLS = [
  ['write', 'file_path', 'content'],
  ['read', 'file_path'],
  ['bash', 'command'],
].map(([name, ...required]) => {
  const properties = Object.fromEntries(required.map(key => [key, { type: 'string' }]))
  return { name, parameters: { type: 'object', properties, required } }
})

const ROUTE = { provider: 'gateway', model: 'v4' }

const blocks = (text: string): object[] => (text ? [{ type: 'text', text }] : [])

function* eventsOfStep({ text = '', call }: LoggedStep, id: string): Generator<[string, object]> {
  const made = call && { name: call.name, arguments: JSON.stringify(call.args) }
  const content = [...blocks(text), ...(made ? [{ type: 'tool-call', id, ...made }] : [])]
  yield ['assistant/message', { message: { content, source: ROUTE } }]
  if (!call) return
  yield ['tool/call', { callId: id, ...made }]
  yield ['tool/result', { message: { toolCallId: id, content: blocks(call.result ?? 'ok'), isError: !!call.isError } }]
}

/** The lines of a log, each with its line break. */
export function logLines(header: { id: string; [field: string]: unknown }, turns: LoggedTurn[]): string[] {
  const events = turns.flatMap(({ request = 'Do the task.', steps, time = Date.now() }, index) => {
    const turn = index + 1
    const own: [string, object][] = [
      ['turn/start', { turn }],
      ['user/message', { id: `m${turn}`, content: blocks(request), source: { kind: 'user' } }],
      ['request/header', { header: { config: ROUTE, tools: TOOLS } }],
      ...steps.flatMap((step, at) => [...eventsOfStep(step, `call_${turn}_${at}`)]),
      ['turn/end', { turn, reason: { kind: 'completed' } }],
    ]
    return own.map(([type, data]) => ({ type, time, data }))
  })
  return [{ type: 'session', version: 4, createdAt: Date.now(), ...header }, ...events].map(
    row => `${JSON.stringify(row)}\n`,
  )
}

/** A zstd frame with a checksum, of which dsh appends one for each batch of lines. */
export const frameOf = (lines: string): Buffer =>
  zlib.zstdCompressSync(lines, { params: { [zlib.constants.ZSTD_c_checksumFlag]: 1 } })
