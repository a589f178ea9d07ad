// What the commands print. Text is made inert first: the characters that a terminal would act on are escaped.
import { once } from 'node:events'
import widthOf from 'string-width'
import { say } from '../core/messages/command/common.ts'
import type { Language, Text } from '../core/messages/message.ts'
import { escapeUnsafe } from '../core/text/escape.ts'
import type { Sample } from '../core/text/sample.ts'
import { maskSecrets } from '../core/text/secrets.ts'
import { codeOf } from '../storage/errors.ts'

export const PROGRAM = 'dsh-llm-injection-filter'
export const EXIT = { clean: 0, findings: 1, error: 2 } as const

const isLive = (stream: NodeJS.WriteStream): boolean => stream.isTTY && process.env.TERM !== 'dumb'
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 }

let language: Language = 'en'

export function useLanguage(chosen: Language): void {
  language = chosen
}

/** `text` in the user's language. */
export const words = (text: Text): string => text[language]

/** Text that is inert already, coloured if standard output is a terminal that wants colour. */
export function paint(style: keyof typeof STYLES, inert: string): string {
  return isLive(process.stdout) && !process.env.NO_COLOR ? `\x1b[${STYLES[style]}m${inert}\x1b[0m` : inert
}

export const styled = (style: keyof typeof STYLES, text: string): string => paint(style, escapeUnsafe(text))

/** A sample on one inert line, with its hit between » and «. */
export function marked({ sample, hit }: Sample): string {
  const around = (text: string): string => escapeUnsafe(text.replaceAll('\t', ' '))
  const middle = hit.end > hit.start ? styled('red', `»${sample.slice(hit.start, hit.end)}«`) : ''
  return around(sample.slice(0, hit.start)) + middle + around(sample.slice(hit.end))
}

const PROGRESS = { after: 500, every: 100 }
let progressDue = performance.now() + PROGRESS.after
let progressShown = false

/** Shows how a long run is going, on a terminal only, on a line that the next output replaces. */
export function showProgress(describe: () => Text): void {
  if (!isLive(process.stderr) || performance.now() < progressDue) return
  process.stderr.write(`\r${words(describe())}\x1b[K`)
  progressDue = performance.now() + PROGRESS.every
  progressShown = true
}

/** How many items there are, for a line of progress. None of them is kept. */
export function totalOf(items: Iterator<unknown>): number {
  let total = 0
  while (!items.next().done) total++
  return total
}

function clearProgress(): void {
  if (progressShown) process.stderr.write('\r\x1b[K')
  progressShown = false
}

/** Writes to standard output, and waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string): Promise<void> {
  clearProgress()
  if (!process.stdout.write(text)) await once(process.stdout, 'drain')
}

/** One inert line on standard output. */
export const printLine = (text: Text, indent = ''): Promise<void> => print(`${indent}${escapeUnsafe(words(text))}\n`)

/** One inert line on standard error. It may quote a file, so its secrets are masked. */
export function note(text: Text, prefix = ''): void {
  clearProgress()
  process.stderr.write(`${prefix}${escapeUnsafe(maskSecrets(words(text)))}\n`)
}

export function warn(text: Text): void {
  note(text, `${PROGRAM}: `)
}

/** Ends quietly, with the status so far, when a reader such as `head` has had enough. */
export function exitOnOutputError(): void {
  process.stdout.on('error', error => {
    if (codeOf(error) === 'EPIPE') process.exit()
    warn(say('output.failed', { cause: error.message }))
    process.exit(EXIT.error)
  })
}

/** Inert lines whose cells line up. The columns from `firstFigure` on are set to the right. */
export function table(rows: string[][], { indent = '', firstFigure = Infinity } = {}): string {
  const cells = rows.map(row => row.map(escapeUnsafe))
  const widths = (cells[0] ?? []).map((_, at) => cells.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0))
  const padded = (cell: string, at: number): string => {
    const room = ' '.repeat(widths[at]! - widthOf(cell))
    return at < firstFigure ? cell + room : room + cell
  }
  return cells.map(row => `${indent}${row.map(padded).join('  ').trimEnd()}\n`).join('')
}
