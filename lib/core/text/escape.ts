// Makes a user's or a model's text safe to put in a log line, a terminal or a message.
import { head } from './sample.ts'

/** What a terminal or a line reader would act on, or a person could not see. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu

/**
 * `text` as one inert line, each unsafe code unit written as JSON writes it.
 * Applied to JSON text, the result is JSON with the same value.
 */
export function escapeUnsafe(text: string): string {
  return text.replace(UNSAFE, character =>
    character.replace(/[^]/g, unit =>
      unit === '\n' ? '\\n' : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  )
}

/** JSON that is safe to print. */
export const inertJson = (value: unknown): string => escapeUnsafe(JSON.stringify(value))

/** `U+0E24` */
export function codePointLabel(codePoint: number): string {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`
}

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
