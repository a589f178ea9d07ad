// Scripted streams, and the filter run over them from source.
import { policyOf } from '../../lib/core/settings/policy.ts'
import { CFG } from '../../lib/core/settings/settings.ts'
import { filterStream } from '../../lib/core/output/pipeline.ts'
import { ResponseContext } from '../../lib/core/output/response.ts'
import { applies } from '../../lib/core/settings/applies.ts'
import { Pending } from '../../lib/hosts/dsh/stream/pending.ts'
import { requestOf } from '../../lib/hosts/dsh/stream/read.ts'
import { ChunkTranslator } from '../../lib/hosts/dsh/stream/write.ts'

/** `a¦b` is two deltas. */
const piecesOf = value => (Array.isArray(value) ? value : value.split('¦'))

export function textBlock(value, { index = 0, type = 'text', end = piecesOf(value).join('') } = {}) {
  return [
    { type: 'block-start', index, blockType: type },
    ...piecesOf(value).map(text => ({ type: `${type}-delta`, index, text })),
    ...(end === null ? [] : [{ type: 'block-end', index, block: { type, text: end } }]),
  ]
}

/** `args` is an object, raw JSON text, or a list of its pieces. `end: null` leaves out the `block-end`. */
export function callBlock(name, args, { index = 0, end = undefined } = {}) {
  const pieces = piecesOf(typeof args === 'string' || Array.isArray(args) ? args : JSON.stringify(args))
  const id = `call-${index}`
  const block = { type: 'tool-call', id, name, arguments: end ?? pieces.join('') }
  return [
    { type: 'block-start', index, blockType: 'tool-call' },
    ...pieces.map(argumentsDelta => ({ type: 'tool-call-delta', index, id, name, argumentsDelta })),
    ...(end === null ? [] : [{ type: 'block-end', index, block }]),
  ]
}

export const write = (content, file_path = 'file') => callBlock('write', [JSON.stringify({ file_path, content })])

export const finish = (kind = 'stop') => ({ type: 'finish', reason: { kind } })

export const asking = text => ({ messages: [{ source: { kind: 'user' }, content: [{ type: 'text', text }] }] })

export async function* streamOf(chunks) {
  yield* chunks
}

const compiled = new Map()

/** The filter round `upstream`, with what it prints and keeps. `around` is what the host would lend it. */
export function open(upstream, settings = {}, { around, language = 'en', ...request } = {}) {
  const key = JSON.stringify(settings)
  if (!compiled.has(key)) compiled.set(key, policyOf({ ...CFG, ...settings }))
  const lines = []
  const records = []
  const sink = { print: line => lines.push(line), keep: record => records.push(record) }
  const policy = compiled.get(key)
  const asked = requestOf({ provider: 'p', model: 'm', sessionId: 's', ...request })
  const pending = new Pending()
  const told = []
  const tell = ({ note }) => told.push(note)
  const translator = new ChunkTranslator({ request, pending, language: () => language, tell, resumes: false })
  const response = new ResponseContext(policy, asked, { sink, ...around })
  const stream = applies(policy.settings, asked) ? filterStream(upstream, translator, response) : upstream
  return { stream, lines, records, pending, told }
}

export function summarise(out) {
  const last = out.findLast(chunk => chunk.type === 'block-end')?.block
  return {
    out,
    deltas: out.map(chunk => chunk.text ?? chunk.argumentsDelta ?? '').join(''),
    final: last?.text ?? last?.arguments,
    failure: out.at(-1)?.reason?.failure,
  }
}

/** Runs `chunks` through the filter. `logs` are the printed lines, parsed. */
export async function run(chunks, settings = {}, request = {}) {
  const { stream, lines, records, pending, told } = open(streamOf(chunks), settings, request)
  const summary = summarise(await Array.fromAsync(stream))
  const logs = lines.map(line => JSON.parse(line.slice(line.indexOf('{'))))
  const rules = records.flatMap(record => record.rules ?? [])
  return { ...summary, lines, logs, records, rules, told, note: pending.decision?.note }
}
