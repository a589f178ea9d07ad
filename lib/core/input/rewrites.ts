// The three ways in which a defense changes the data itself.

/** Scripts written without spaces between words. */
const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}]'
const UNSPACED_PHRASES = new RegExp(`(?:${UNSPACED}\\p{M}{0,8}){4}(?=${UNSPACED})(?!\\p{M})`, 'gu')

/** `data` with `marker` for each space or tab, and after every fourth character where words have no spaces. */
export function datamark(data: string, marker: string): string {
  return data.replace(/[\t\p{Zs}]/gu, () => marker).replace(UNSPACED_PHRASES, phrase => phrase + marker)
}

/** `data` with each word of `minLength` characters or more cut evenly into pieces shorter than that. */
export function retokenize(data: string, minLength: number): string {
  // The bound keeps the pattern's stack small; an endless word is cut at it too.
  return data.replace(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,999}(?=([\p{L}\p{N}])?)/gu, (word, more?: string) => {
    if (word.length < minLength) return word
    const letters = word.match(/\P{M}\p{M}*/gu) ?? []
    const count = Math.ceil(letters.length / (minLength - 1))
    const cut = (piece: number): number => Math.ceil((piece * letters.length) / count)
    const pieces = Array.from({ length: count }, (_, piece) => letters.slice(cut(piece), cut(piece + 1)).join(''))
    return pieces.join(' ') + (more ? ' ' : '')
  })
}
