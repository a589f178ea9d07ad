// Parses JSON text, and finds where it is wrong.
import { printParseErrorCode, visit } from 'jsonc-parser'

export type JsonObject = Record<string, unknown>

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The value of JSON text, or `undefined` if it is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** As much of a string as is well formed. */
const STRING_SO_FAR = /"(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y

/** Where `text` stops being JSON. The engine gives no position for the commonest faults. */
export function jsonFaultOffset(text: string): number {
  let first: number | undefined
  const onError = (code: number, offset: number): void => {
    STRING_SO_FAR.lastIndex = offset
    // The parser points at a bad string's start, and a person needs the place inside it.
    const isInString = /Character|Unicode|String/.test(printParseErrorCode(code)) && STRING_SO_FAR.test(text)
    first ??= isInString ? STRING_SO_FAR.lastIndex : offset
  }
  try {
    visit(text, { onError }, { disallowComments: true })
  } catch {
    // It is nested too deep for the parser to reach the fault.
  }
  return first ?? text.length
}
