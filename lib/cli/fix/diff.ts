// A repair as a unified diff, with unsafe characters escaped and secrets masked. If it has neither, `patch` can apply it.
import { structuredPatch, type StructuredPatchHunk } from 'diff'
import { escapeUnsafe } from '../../core/text/escape.ts'
import { maskSecrets } from '../../core/text/secrets.ts'
import { decode } from '../scan/content.ts'
import { paint, styled } from '../terminal.ts'

const CONTEXT = 3
/** The time to find the shortest diff grows with the square of this. Past it, the whole file is shown as replaced. */
const MAX_CHANGED_LINES = 2000
const NO_LINE_END = '\\ No newline at end of file'

function textOf(bytes: Buffer): string {
  const text = decode(bytes) ?? ''
  return text.includes('\n') ? text : text.replaceAll('\r', '\n')
}

function wholeFile(before: string, after: string): StructuredPatchHunk[] {
  const side = (sign: string, text: string): string[] =>
    text
      .replace(/\n$/, '')
      .split('\n')
      .map(line => sign + line)
  const ending = (text: string): string[] => (text.endsWith('\n') ? [] : [NO_LINE_END])
  const [old, now] = [side('-', before), side('+', after)]
  const lines = [...old, ...ending(before), ...now, ...ending(after)]
  return [{ oldStart: 1, oldLines: old.length, newStart: 1, newLines: now.length, lines }]
}

/** Tabs and the CR of a line end stay as they are. */
const inert = (line: string): string => line.replace(/(?:[^\t\r]|\r(?!$))+/g, escapeUnsafe)

const range = (start: number, lines: number): string => `${lines === 0 ? start - 1 : start},${lines}`

export function diffOf(file: string, oldBytes: Buffer, newBytes: Buffer): string {
  const [before, after] = [textOf(oldBytes), textOf(newBytes)]
  const options = { context: CONTEXT, maxEditLength: MAX_CHANGED_LINES }
  const hunks = structuredPatch('', '', before, after, '', '', options)?.hunks ?? wholeFile(before, after)
  const [oldLines, newLines] = [before, after].map(text => maskSecrets(text).split('\n')) as [string[], string[]]
  const lines = [styled('bold', `--- a/${file}`), styled('bold', `+++ b/${file}`)]
  for (const hunk of hunks) {
    let [old, now] = [hunk.oldStart - 1, hunk.newStart - 1]
    lines.push(styled('dim', `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`))
    for (const [sign] of hunk.lines) {
      if (sign === '-') lines.push(paint('red', inert(`-${oldLines[old++]}`)))
      else if (sign === '+') lines.push(paint('green', inert(`+${newLines[now++]}`)))
      else if (sign === '\\') lines.push(NO_LINE_END)
      else {
        lines.push(inert(` ${newLines[now++]}`))
        old++
      }
    }
  }
  return `${lines.join('\n')}\n`
}
