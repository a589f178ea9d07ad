// Reads files. Of those that people edit, it notices a change, and says at which line and column one is wrong.
import fs from 'node:fs'
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser'
import * as v from 'valibot'
import { say } from '../core/messages/disk.ts'
import { explain, Explained, sentences, type Text } from '../core/messages/message.ts'
import { quote } from '../core/text/escape.ts'
import { jsonFaultOffset, tryParseJson } from '../core/text/json-value.ts'
import { characterAt } from '../core/text/span.ts'
import { decodeUnicode } from './encoding.ts'
import { unlessMissing } from './errors.ts'

/** The text of a file that a program wrote, or '' if it is not there. */
export const textIfThere = (file: string): string => unlessMissing(() => fs.readFileSync(file, 'utf8')) ?? ''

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

/** Far more than the limits let a project file hold. */
const MAX_PROJECT_BYTES = 1024 * 1024

/** The same for a project file or an ignore list. We never write these, so a link to nothing is a mistake. */
export function readProjectFile(file: string): Buffer | undefined {
  const bytes = readBounded(file, MAX_PROJECT_BYTES)
  if (bytes || !unlessMissing(() => fs.lstatSync(file))?.isSymbolicLink()) return bytes
  throw new Explained(say('disk.unreadable', { file, cause: say('disk.dangling') }))
}

/** It has neither member if the file is missing. */
export interface FileReading<Value> {
  readonly value?: Value
  readonly problem?: Text
}

/** A file that may change at any time, and is parsed only when it has. */
export class WatchedFile<Value> {
  private readonly path: string
  private readonly parse: (file: string, bytes: Buffer) => Value
  private readonly onProblem: ((problem: Text) => void) | undefined
  private readonly readBytes: (file: string) => Buffer | undefined
  private reading: FileReading<Value> = {}
  /** Content is compared, as time stamps can miss a quick second write. */
  private bytes: Buffer | undefined

  /** `onProblem` is told of each new problem once. */
  constructor(
    path: string,
    parse: (file: string, bytes: Buffer) => Value,
    onProblem?: (problem: Text) => void,
    readBytes = readProjectFile,
  ) {
    this.path = path
    this.parse = parse
    this.onProblem = onProblem
    this.readBytes = readBytes
  }

  /** What is on the disk now: the same object until that changes. Never throws. */
  read(): FileReading<Value> {
    const earlier = this.bytes
    try {
      this.bytes = undefined
      const bytes = (this.bytes = this.readBytes(this.path))
      if (bytes && !earlier?.equals(bytes)) this.reading = { value: this.parse(this.path, bytes) }
      else if (!bytes && (earlier || this.reading.problem)) this.reading = {}
    } catch (error) {
      const problem = explain(error)
      if (problem.en === this.reading.problem?.en) return this.reading
      this.onProblem?.(problem)
      this.reading = { problem }
    }
    return this.reading
  }
}

/** The error for a file that is wrong at `offset` of its `text`. */
export function brokenAt(file: string, text: string, offset: number, why: Text): Explained {
  const lines = text.slice(0, Math.max(0, offset)).split(/\r\n|\r|\n/)
  return new Explained(say('disk.broken', { file, line: lines.length, column: lines.at(-1)!.length + 1, why }))
}

/** A bad merge can leave a key twice, and `JSON.parse` would silently keep the last. */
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

/** Where `text` stops being JSON, and why. A comment or a trailing comma gets a message of its own. */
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
  if (json === undefined) throw brokenAt(file, text, ...syntaxFault(text))
  return { text, json }
}

/**
 * The file's value. Throws if it is not JSON, or does not fit `schema`. `describe` puts a misfit into words, given the
 * keys and indexes that lead to the wrong value.
 */
export function parseJsonFile<Value>(
  file: string,
  bytes: Buffer,
  schema: v.GenericSchema<unknown, Value>,
  describe: (issue: v.GenericIssue, steps: (string | number)[]) => Text,
): Value {
  const { text, json } = jsonIn(file, bytes)
  const root = treeOf(text)
  const twice = repeatedKey(root)
  if (twice) throw brokenAt(file, text, twice.offset, say('json.twice', { key: quote(twice.value) }))
  // To valibot a list is an object too.
  const notList = v.custom(value => !Array.isArray(value))
  const result = v.safeParse(v.pipe(notList, schema), json, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const steps = (issue.path ?? []).map(step => step.key as string | number)
  const node = root && (findNodeAtLocation(root, steps) ?? findNodeAtLocation(root, steps.slice(0, -1)))
  const isKey = issue.path?.at(-1)?.origin === 'key' && node?.parent?.type === 'property'
  throw brokenAt(file, text, (isKey ? node.parent : node)?.offset ?? 0, describe(issue, steps))
}
