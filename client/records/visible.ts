import { codePointLabel } from '../../lib/core/text/escape.ts'

/** What draws nothing, looks like a plain space, or changes how its neighbours are drawn. Not tab, line feed or space. */
const INVISIBLE = /((?![\t\n ])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u

export interface Piece {
  text: string
  /** `text` is the `U+200B` that stands for an invisible character. */
  invisible: boolean
}

export function visiblePieces(text: string): Piece[] {
  return text
    .split(INVISIBLE)
    .map((part, index) => {
      const invisible = index % 2 === 1
      return { text: invisible ? codePointLabel(part.codePointAt(0) ?? 0) : part, invisible }
    })
    .filter(piece => piece.text !== '')
}

/** For names, which are shown as plain text. */
export function visibleText(text: string): string {
  return visiblePieces(text)
    .map(piece => (piece.invisible ? `⟨${piece.text}⟩` : piece.text))
    .join('')
}
