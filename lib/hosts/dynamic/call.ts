import { Cuts } from '../../core/detect/scanner/cuts.ts'
import { heaviestHit, counting, rulesOf, scoreOf } from '../../core/detect/scanner/score.ts'
import { argumentsOf, leakReason, placeInArgument } from '../../core/judge/reasons.ts'
import { placeholder } from '../../core/judge/rewrite.ts'
import type { Text } from '../../core/messages/message.ts'
import { say } from '../../core/messages/tracks.ts'
import { roleInDsh } from '../../core/session/tools.ts'
import { type Field, fieldsOf, JsonStrings } from '../../core/text/json-strings.ts'
import { sampleAround } from '../../core/text/sample.ts'
import { replaceSpans, trailingHalf } from '../../core/text/span.ts'
import { rejectedArguments } from '../dsh/rejection.ts'
import type { CallChunk, CallEndChunk } from '../dsh/stream/chunks.ts'
import type { Block, Shared } from './filter.ts'
import { hitsIn, rulesIn } from './markers.ts'

/** A call's deltas wait for its end in every mode. That delays nothing, as the host runs a call only then. */
export function callBlock(shared: Shared, index: number): Block {
  const { settings, mode, log, out } = shared
  const held: CallChunk[] = []
  let [callId, toolName, raw, piece] = ['', '', '', '']
  let file: string | undefined
  let isStopped = false

  const roleOf = (field: Field): string | undefined => (field.direct ? roleInDsh(toolName, field.key) : undefined)
  const flush = (): void => held.splice(0).forEach(delta => out.push(delta))

  function check(text: string, final: boolean, where?: Text): void {
    const at = isStopped ? -1 : shared.strayAt(text, final)
    const block = { kind: 'tool-call-arguments' as const, index, deltaText: piece, accumulatedArguments: raw }
    if (at >= 0)
      isStopped = shared.offend(text, at, where ?? argumentsOf({ toolName, file }), { callId, toolName, file, block })
  }

  /** Track A for a field. */
  function read(field: Field): void {
    if (roleOf(field) !== 'quotation') check(field.text, field.closed)
    if (field.closed && roleOf(field) === 'path') file = field.text
  }
  let last = ''
  const decoder = new JsonStrings((field, text) => {
    // Only a piece that may hold a stray is worth reading its whole field for.
    if (toolName && (field.closed || shared.strayAt(trailingHalf(last) + text, false) >= 0)) read(field)
    last = text
  })

  /** Track B: the arguments that the call goes on with. */
  function judge(): string {
    const fields = fieldsOf(raw).filter(field => roleOf(field) !== 'quotation')
    let budget = settings.maxScanLen || Infinity
    const texts = fields.map(({ text }) => text.slice(0, Math.max(0, (budget -= text.length) + text.length)))
    const found = texts.flatMap((text, at) => hitsIn(settings, text).map(hit => ({ ...hit, index: at })))
    for (const rule of rulesIn(settings)) {
      if (!('findInCall' in rule)) continue
      rule
        .findInCall(texts)
        .forEach((spans, at) => spans.forEach(span => found.push({ rule, ...span, at: span.end, index: at })))
    }
    const hits = counting(found).sort((a, b) => a.index - b.index || a.at - b.at)
    const rules = rulesOf(hits)
    const score = scoreOf(rules, 'tool')
    if (hits.length === 0 || score < settings.minScore) return raw
    const hit = heaviestHit(hits)
    const { text, member, kind } = fields[hit.index] as Field
    // Only content is ever changed: a command or a path with a hole in it would do something else.
    const isContent = (field: Field): boolean => field.kind !== 'key' && !roleOf(field)
    const strips = mode === 'strip' && hits.every(one => isContent(fields[one.index] as Field))
    const action = mode === 'audit' ? 'logged' : strips ? 'stripped' : 'rejected'
    log.scored({ action, score, rules, callId, toolName, file, ...sampleAround(text, hit, settings.maxSampleLen) })
    if (mode === 'audit') return raw
    const where = placeInArgument(kind === 'value' ? member : '', text.slice(0, hit.start))
    if (!strips) return rejectedArguments(leakReason(rules, score, where).en)
    return replaceSpans(raw, fields, (field, at) => {
      const cuts = new Cuts()
      for (const one of hits) if (one.index === at) cuts.add(one)
      if (cuts.spans.length === 0) return raw.slice(field.start, field.end)
      const clean = replaceSpans(field.text, cuts.spans, () => placeholder(shared.nextNumber()))
      return field.kind === 'value' ? JSON.stringify(clean).slice(1, -1) : clean
    })
  }

  function take(id: string | undefined, name: string | undefined): void {
    callId = id || callId
    if (name && name !== toolName) check((toolName = name), true, say('in.name'))
  }

  return {
    flush,
    push(delta: CallChunk) {
      raw += piece = delta.argumentsDelta
      take(delta.id, delta.name)
      decoder.feed(piece)
      held.push(delta)
      // A delta before the arguments begin tells the user which tool is coming.
      if (!raw && !isStopped) flush()
    },
    end(chunk: CallEndChunk | undefined, cutShort) {
      if (cutShort) return
      const deltas = raw
      if (chunk && chunk.block.arguments !== raw) raw = piece = chunk.block.arguments
      take(chunk?.block.id, chunk?.block.name)
      fieldsOf(raw).forEach(read)
      if (isStopped) return
      const final = judge()
      if (held[0] && final !== deltas) held.splice(0, Infinity, { ...held[0], argumentsDelta: final })
      flush()
      if (chunk) out.push({ ...chunk, block: { ...chunk.block, arguments: final } })
    },
  }
}
