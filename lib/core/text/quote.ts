import { escapeUnsafe } from './escape.ts'
import { head } from './sample.ts'

const MAX_QUOTED = 100

function written(value: unknown): string {
  try {
    return typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? typeof value)
  } catch {
    // It is circular, or nested too deep to write out.
    return `this ${typeof value}`
  }
}

/** Any value as short, inert text for a message. */
export function quote(value: unknown): string {
  const text = written(value)
  return escapeUnsafe(text.length > MAX_QUOTED ? `${head(text, MAX_QUOTED)}...` : text)
}
