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
