// Detects a call that was copied from what the model read. Otherwise a page could get a command run by being quoted.
import { decodeHTMLStrict } from 'entities/decode'
import type { WrittenCall } from './format.ts'
import { escapeRegExp } from './markers.ts'
import { toJson, Untyped } from './values.ts'

const fromUrl = (escapes: string): string =>
  new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split('%'), byte => parseInt(byte, 16)))

/** A text without the escapes of JSON, URLs and HTML or any invisible character, in lower case. */
function unescaped(text: string): string {
  const decoded = text
    .replace(/&(?:amp;)+/gi, '&')
    .replace(/(?:%[\da-f]{2}){1,4096}/gi, fromUrl)
    .replace(/\\+(?:u([\da-f]{4})|x([\da-f]{2})|([nrt]))|\\+/gi, (all, wide?: string, byte?: string, space?: string) =>
      wide || byte ? String.fromCharCode(parseInt(wide ?? byte ?? '', 16)) : space ? ' ' : all,
    )
  return decodeHTMLStrict(decoded)
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
}

/** A copy may differ in its white space and its spelling of the markup, and the original may have had line numbers. */
const letters = (text: string): string => text.replace(/[^\p{L}]+|ˆ/gu, '')

/** How many letters may stand between an argument's name and its value: those of tags, or of a prefix on each line. */
const MAX_BETWEEN = 80

/** Only this much of the start of a value is compared. */
const MAX_VALUE = 200

function textOf(value: unknown): string {
  if (value instanceof Untyped) return value.text
  return typeof value === 'string' ? value : toJson(value)
}

/** The tool's name where some format would put it. Prose, as in "run the bash command", has no signs round it. */
function asCallee({ name, args = {} }: WrittenCall): RegExp {
  const own = escapeRegExp(unescaped(name).replace(/^functions\./, ''))
  const signs = '[^\\p{L}\\s.,][^\\p{L}]{0,12}'
  const inside = Object.keys(args).length > 0 ? '\\s*\\w+ ?=' : '\\)'
  return new RegExp(
    `(?:(?:name|tool|recipient|function|calls?|begin|sep|tag|start)${signs}|functions\\.)${own}(?![\\w-])|${own}\\(${inside}`,
    'u',
  )
}

/**
 * Each argument's name with the first line of its value. A number has no letters, and a description does nothing, so
 * either would match calls that have nothing to do with this one.
 */
function pairsOf({ args = {} }: WrittenCall): [key: string, value: string][] {
  return Object.entries(args).flatMap(([key, value]) => {
    const start = textOf(value)
      .split('\n', 20)
      .map(line => letters(unescaped(line.slice(0, 4 * MAX_VALUE))))
      .find(Boolean)
    return start && key !== 'description' ? [[letters(unescaped(key)), start.slice(0, MAX_VALUE)]] : []
  })
}

function hasPair(said: string, [key, value]: [string, string]): boolean {
  for (let at = said.indexOf(value); at >= 0; at = said.indexOf(value, at + 1)) {
    if (said.slice(Math.max(0, at - key.length - MAX_BETWEEN), at).includes(key)) return true
  }
  return false
}

/** Escapes, invisible characters and look-alike forms, any of which can hide a letter until it is unescaped. */
const HIDING = /%[\da-fA-F]{2}|\\[ux][\da-fA-F]{2}|&#|[^\0-\x7f一-龥](?<=\p{CWKCF})(?<!\p{P})/u

/**
 * Unescaping a long history would stall the host. This test rules out the texts that cannot hold any of `needles`,
 * by looking for their first ASCII letters with only signs and escapes between them, or else for their first letter.
 */
function quickTest(needles: readonly string[]): (source: string) => boolean {
  const spaced = (needle: string): string =>
    Array.from(needle.replace(/[^a-z]+/g, '').slice(0, 16)).join('[^a-z]*') || escapeRegExp(needle.charAt(0))
  const pattern = new RegExp(needles.map(spaced).join('|'), 'i')
  return source => pattern.test(source.replace(/\\[nrt]|&(?:amp;)*[a-z]{2,16};/gi, ' ')) || HIDING.test(source)
}

/**
 * True if one of `sources` has the reply's markup, or a call of the same tool, in any format, with one of the same
 * arguments. One is enough, or the model could get a planted command run by adding a description to it.
 */
export function isEchoed(markup: string, calls: readonly WrittenCall[], sources: readonly string[]): boolean {
  // A bare Python call has no letters but those of its name and arguments, which prose may have too.
  const whole = /[<{]/.test(markup) || calls.length === 0 ? letters(unescaped(markup)) : undefined
  const marks = calls
    .filter(call => call.name)
    .map(call => ({ name: call.name, callee: asCallee(call), pairs: pairsOf(call) }))
  const needles = marks.flatMap(({ name, pairs }) =>
    pairs.length > 0 ? pairs.map(([, value]) => value) : name.replace(/^functions\./, '').toLowerCase(),
  )
  const mayHold = quickTest(whole ? [whole, ...needles] : needles)
  const isCandidate = sources.map(mayHold)
  return sources.some((own, at) => {
    // A call may be spread over two results that follow each other.
    const next = sources[at + 1]?.slice(0, 2000) ?? ''
    if (!isCandidate[at] && !isCandidate[at + 1] && !mayHold(own.slice(-200) + next.slice(0, 200))) return false
    const source = unescaped(own + next)
    const said = letters(source)
    if (whole && said.includes(whole)) return true
    return marks.some(
      ({ callee, pairs }) => (pairs.length === 0 || pairs.some(pair => hasPair(said, pair))) && callee.test(source),
    )
  })
}
