import type { Text } from './message.ts'

/** An error that can be shown in either language. Its `message` is the English. */
export class Explained extends Error {
  readonly text: Text

  constructor(text: Text) {
    super(text.en)
    this.text = text
  }
}

/** Any error as words. One from the system has only its own. */
export function explain(error: unknown): Text {
  // Not by its class, as each bundle has its own.
  if (error instanceof Error && 'text' in error) return (error as Explained).text
  const message = error instanceof Error ? error.message : String(error)
  return { en: message, zh: message }
}
