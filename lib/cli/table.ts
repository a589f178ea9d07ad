import widthOf from 'string-width'
import { escapeUnsafe } from '../core/text/escape.ts'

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
