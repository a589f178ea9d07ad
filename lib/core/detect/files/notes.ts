// The remarks that a write adds to a file.
import type { Span } from '../../text/span.ts'
import { type Remark, remarkIn } from '../stand-ins.ts'
import { type BareLine, type Change, withoutSuccessor } from './changes.ts'

/** A remark of one line, or of several in a row. */
export interface Note extends Remark, Span {
  /** No code follows it for it to be about. */
  readonly dangles: boolean
  readonly isOneLine: boolean
}

/** What keeps an empty body valid. */
export const STUB = /^(?:pass|\.{3}|return(?: null| None| nil)?;?)$/

const endsBlock = (line = ''): boolean => /^(?:$|[})\]]|<\/|end$)/.test(line) || STUB.test(line)

/** The notes among a change's lines. A comment that was only reworded is none. `lines` are all of the file's. */
export function notesIn({ added, removed }: Change, lines: readonly BareLine[], isProse: boolean): Note[] {
  const notes: (Note & { last: number })[] = []
  const remarks = added.filter(line => remarkIn(line.text, isProse))
  const fresh = new Set(withoutSuccessor(remarks, remarks.length > 0 ? removed : []))
  for (const line of remarks) {
    const remark = remarkIn(line.text, isProse)
    if (!remark || !(remark.isInline || fresh.has(line))) continue
    // The last line of a block comment may be one that the file had elsewhere.
    const next = lines[line.number + Number(lines[line.number]?.text === '*/')]
    const note = {
      ...remark,
      start: line.start,
      end: line.end,
      last: line.number,
      isOneLine: true,
      dangles: remark.isInline || endsBlock(next?.text),
    }
    // Above code, `...rest` is the syntax of that name, and brackets after a comment are an aside to it.
    const isAside = /^\W+\(/.test(line.text) && remarkIn(lines[line.number - 2]?.text ?? '', isProse) !== undefined
    if (!note.dangles && (isAside || /^\.{3}\w+$/.test(note.words))) continue
    const above = notes.at(-1)
    const continues =
      above?.last === line.number - 1 && !above.isInline && !above.isGap && !note.isInline && !note.isGap
    if (continues)
      notes[notes.length - 1] = {
        ...note,
        start: above.start,
        isOneLine: false,
        words: `${above.words} ${note.words}`.trim().slice(0, 1000),
      }
    else notes.push(note)
  }
  return notes
}
