// Reads a JSON file that people edit, and says at which line and column it is wrong.
import fs from 'node:fs'
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser'
import * as v from 'valibot'
import { say } from '../core/messages/disk.ts'
import { explain, Explained, sentences, type Text } from '../core/messages/message.ts'
import { jsonFaultOffset, tryParseJson } from '../core/text/json-value.ts'
import { quote } from '../core/text/escape.ts'
import { characterAt } from '../core/text/span.ts'
import { decodeUnicode } from './encoding.ts'
import { unlessMissing } from './errors.ts'

/** The bytes of `file`, or `undefined` if it is not there. A pipe or a huge file would hold up the reader. */
export function readBounded(file: string, maxBytes: number): Buffer | undefined {
  try {
    const stats = unlessMissing(() => fs.statSync(file, { throwIfNoEntry: false }))
    if (stats && !stats.isFile()) throw new Explained(say('disk.not-a-file'))
    if (stats && stats.size > maxBytes) throw new Explained(say('disk.too-large'))
    return stats && unlessMissing(() => fs.readFileSync(file))
  } catch (error) {
    throw new Explained(say('disk.unreadable', { file, cause: explain(error) }))
  }
}

/** The same for a file that we never write, where a link to nothing is a mistake. */
export function readLinked(file: string, maxBytes: number): Buffer | undefined {
  const bytes = readBounded(file, maxBytes)
  if (bytes || !unlessMissing(() => fs.lstatSync(file))?.isSymbolicLink()) return bytes
  throw new Explained(say('disk.unreadable', { file, cause: say('disk.dangling') }))
}

export function brokenAt(file: string, text: string, offset: number, why: Text): Explained {
  const lines = text.slice(0, Math.max(0, offset)).split(/\r\n|\r|\n/)
  return new Explained(say('disk.broken', { file, line: lines.length, column: lines.at(-1)!.length + 1, why }))
}

/** `JSON.parse` keeps the last of two keys in silence, and a bad merge leaves just that. */
function repeatedKey(root: Node | undefined): Node | undefined {
  const keys = root?.type === 'object' ? (root.children ?? []).flatMap(property => property.children?.[0] ?? []) : []
  const seen = new Set<unknown>()
  return keys.find(key => seen.size === seen.add(key.value).size)
}

/** The tree, unless the text is nested too deep for the parser. */
function treeOf(text: string): Node | undefined {
  try {
    return parseTree(text)
  } catch {
    return undefined
  }
}

/** Where `text` stops being JSON, and why. What other formats allow is named. */
function syntaxFault(text: string): [offset: number, why: Text] {
  const offset = jsonFaultOffset(text)
  const [before, rest] = [text.slice(0, offset).trimEnd(), text.slice(offset)]
  if (rest === '') return [offset, say('json.ends')]
  if (/^(?:\/[/*]|#)/.test(rest)) return [offset, say('json.comment')]
  if (before.endsWith(',') && /^[\]}]/.test(rest)) return [before.length - 1, say('json.comma')]
  const why = say('json.character', { character: quote(characterAt(text, offset)) })
  return [offset, rest.startsWith('\\') ? sentences(why, say('json.backslash')) : why]
}

/** A file's text, and the value that it spells. Throws if it is not Unicode, or not JSON. */
export function jsonIn(file: string, bytes: Buffer): { text: string; json: unknown } {
  const text = decodeUnicode(bytes)
  if (text === undefined) {
    const lossy = bytes.toString()
    throw brokenAt(file, lossy, lossy.indexOf('\ufffd'), say('disk.not-unicode'))
  }
  const json = tryParseJson(text)
  if (json === undefined) {
    throw brokenAt(file, text, ...syntaxFault(text))
  }
  return { text, json }
}

/** The keys and indexes that lead to a wrong value. */
export type Steps = (string | number)[]

/** The file's value. Throws if it is not JSON, or does not fit `schema`; `describe` words the latter. */
export function parseJsonFile<Value>(
  file: string,
  bytes: Buffer,
  schema: v.GenericSchema<unknown, Value>,
  describe: (issue: v.GenericIssue, steps: Steps) => Text,
): Value {
  const { text, json } = jsonIn(file, bytes)
  const root = treeOf(text)
  const twice = repeatedKey(root)
  if (twice) throw brokenAt(file, text, twice.offset, say('json.twice', { key: quote(twice.value) }))
  // To valibot a list is an object too.
  const result = v.safeParse(
    v.pipe(
      v.custom(value => !Array.isArray(value)),
      schema,
    ),
    json,
    { abortEarly: true },
  )
  if (result.success) return result.output
  const [issue] = result.issues
  const steps = (issue.path ?? []).map(step => step.key as string | number)
  const node = root && (findNodeAtLocation(root, steps) ?? findNodeAtLocation(root, steps.slice(0, -1)))
  const isKey = issue.path?.at(-1)?.origin === 'key' && node?.parent?.type === 'property'
  throw brokenAt(file, text, (isKey ? node.parent : node)?.offset ?? 0, describe(issue, steps))
}
