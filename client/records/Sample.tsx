import type { Span } from '../../lib/core/text/span.ts'
import { visiblePieces } from './visible.ts'

const draw = (text: string) =>
  visiblePieces(text).map((piece, index) =>
    piece.invisible ? (
      <span key={index} className="lif-invisible">
        {piece.text}
      </span>
    ) : (
      piece.text
    ),
  )

/** A model's text, with the hit marked and nothing hidden. */
export function Sample({ text, hit }: { text: string; hit?: Span }) {
  const { start, end } = hit ?? { start: 0, end: 0 }
  return (
    <pre className="lif-sample" dir="ltr" translate="no">
      {draw(text.slice(0, start))}
      {end > start && <mark>{draw(text.slice(start, end))}</mark>}
      {draw(text.slice(end))}
    </pre>
  )
}
