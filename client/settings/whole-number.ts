/**
 * The number that `text` spells. Full-width digits, as a Chinese keyboard types them, count.
 * Anything else stays text, for the host to refuse.
 */
export function wholeNumber(text: string): number | string {
  const digits = text.normalize('NFKC').trim()
  return /^\d+$/.test(digits) ? Number(digits) : text
}
