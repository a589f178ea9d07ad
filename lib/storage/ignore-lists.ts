// Files that are written like `.gitignore`, and may stand in any folder.
import path from 'node:path'
import { say } from '../core/messages/disk.ts'
import { isQuick, Patterns } from '../core/settings/globs.ts'
import { withSeparators } from '../core/settings/project.ts'
import { quote } from '../core/text/escape.ts'
import { decodeUnicode } from './encoding.ts'
import { brokenAt } from './read.ts'

export const IGNORE_FILE = '.injectionfilterignore'

/** No file system takes a longer path. */
const MAX_PATTERN = 4096

/** Tells which entries of one folder are left out. */
export interface Exclusions {
  /** `entry` is a name, with a slash after it if it is a folder's. */
  excludes(entry: string): boolean
  /** The same for a subfolder, whose entries are then judged on their own even if it was excluded. */
  enter(name: string): Exclusions
}

/** The patterns of one folder, and the way from there to the folder at hand. */
interface Layer {
  patterns: Patterns
  prefix: string
  /** Negated patterns for the excluded folders in `prefix`, so that their entries are judged one by one. */
  entered: string[]
}

/** Patterns ignore letter case on systems whose file names usually do. */
export const patternsOf = (lines: string[]): Patterns => new Patterns(lines, process.platform !== 'linux')

/** Notepad on a Chinese Windows saves GBK, and a folder may have a Chinese name. */
function decode(bytes: Buffer): string {
  const whole = decodeUnicode(bytes)
  if (whole !== undefined) return whole
  const lines = bytes.toString('latin1').split(/(?<=[\r\n])/)
  const decodeLine = (line: Buffer): string => decodeUnicode(line) ?? new TextDecoder('gbk').decode(line)
  return lines.map(line => decodeLine(Buffer.from(line, 'latin1'))).join('')
}

/** The column at which a line is wrong, or -1. Git would silently ignore an open bracket or a last backslash. */
function faultIn(line: string): number {
  if (line.startsWith('#')) return -1
  if (line.length > MAX_PATTERN) return MAX_PATTERN
  if (!isQuick(line)) return line.lastIndexOf('**')
  const plain = line.replace(/\\[^]|\[[!^]?[^][^\]]*\]/g, whole => '_'.repeat(whole.length))
  return plain.search(/[[\\\0]|^(?:<{7}|>{7}) /)
}

export const linesOfList = (bytes: Buffer): string[] => decode(bytes).split(/\r\n?|\n/)

/** The patterns of one of our own lists. Throws an `Explained` that names the line and column. */
export function parseList(file: string, bytes: Buffer): Patterns {
  const lines = linesOfList(bytes)
  for (const [index, line] of lines.entries()) {
    const column = faultIn(line)
    if (column < 0) continue
    const upTo = [...lines.slice(0, index), line.slice(0, column)].join('\n')
    throw brokenAt(file, upTo, upTo.length, say('ignore.pattern', { pattern: quote(line) }))
  }
  return patternsOf(lines.flatMap(withSeparators))
}

/** What the lists of a folder, and of those above it, say about that folder's entries. */
export class IgnoreLists implements Exclusions {
  /** Gives the patterns of a folder, if it has any. */
  private readonly read: (folder: string) => Patterns | undefined
  private readonly folder: string
  /** Innermost first, as the innermost has the last word. */
  private readonly layers: Layer[]

  constructor(read: IgnoreLists['read'], folder: string, outer: Layer[] = []) {
    const patterns = read(folder)
    this.read = read
    this.folder = folder
    this.layers = patterns ? [{ patterns, prefix: '', entered: [] }, ...outer] : outer
  }

  excludes(entry: string): boolean {
    for (const { patterns, prefix, entered } of this.layers) {
      const verdict = patterns.verdict(prefix + entry, entered)
      if (verdict !== undefined) return verdict
    }
    return false
  }

  enter(name: string): IgnoreLists {
    const layers = this.layers.map(({ patterns, entered, ...layer }) => {
      const prefix = `${layer.prefix}${name}/`
      const opened = patterns.verdict(prefix, entered) ? [`!/${prefix.replace(/[\\*?[\]]/g, '\\$&')}`] : []
      return { patterns, prefix, entered: [...entered, ...opened] }
    })
    return new IgnoreLists(this.read, path.join(this.folder, name), layers)
  }
}

/** Whether the entry at the end of `steps`, or a folder on the way to it, is excluded. */
export function excludesPath(top: Exclusions, steps: readonly string[]): boolean {
  let folder = top
  for (const step of steps.slice(0, -1)) {
    if (folder.excludes(`${step}/`)) return true
    folder = folder.enter(step)
  }
  return steps.length > 0 && folder.excludes(steps.at(-1)!)
}
