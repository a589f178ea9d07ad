// Cuts the samples that records and log lines show, with secrets masked.
import type { TextBuffer } from './buffer.ts'
import { maskSecrets } from './secrets.ts'
import { isLowSurrogate, type Span, trailingHalf } from './span.ts'

/** A window of text, and the place of the hit inside it. */
export interface Sample {
  sample: string
  hit: Span
}

/** The first `limit` code units of `text`. */
export function head(text: string, limit: number): string {
  if (text.length <= limit) return text
  return text.slice(0, limit - trailingHalf(text.slice(0, limit)).length)
}

/** How far beyond a sample a secret is looked for: a private key's last line is known only by its first. */
export const SECRET_REACH = 4096

/**
 * At most `limit` code units round `hit`, none of them from `horizon` on. A longer hit loses its end. Secrets are
 * masked before the cut, as half a key cannot be recognised.
 */
export function sampleAround(
  text: string | TextBuffer,
  hit: Span,
  limit: number,
  horizon: number = text.length,
): Sample {
  const margin = Math.max(0, limit - (hit.end - hit.start)) >> 1
  let start = Math.max(0, hit.start - margin)
  const from = Math.max(0, start - SECRET_REACH)
  let window = maskSecrets(text.slice(from, Math.min(start + limit + SECRET_REACH, horizon))).slice(start - from)
  if (start < hit.start && isLowSurrogate(window.charCodeAt(0))) {
    window = window.slice(1)
    start++
  }
  const sample = head(window, limit)
  const clamp = (offset: number): number => Math.min(offset - start, sample.length)
  return { sample, hit: { start: clamp(hit.start), end: clamp(hit.end) } }
}
