// What screening puts into a tool's result in place of the real text. None of it belongs in a file.
import { decodeXML } from 'entities/decode'
import { encodeXML } from 'entities/escape'

/** Stands for each run of hidden characters. */
export const HIDDEN_PLACEHOLDER = '(hidden text removed)'

/** Stands for each run of dashes on a line that imitates a fence. */
export const BROKEN_DASHES = '- - -'

/** One character of a forged marker as a character reference: `&lt;`, `&gt;`, `&quot;`, or else a decimal one. */
export const escapeCharacter = (character: string): string =>
  '<>"'.includes(character) ? encodeXML(character) : `&#${character.codePointAt(0)};`

/** Matches each reference that `escapeCharacter` can give. */
export const ESCAPED_CHARACTER = /&(?:lt|gt|quot|#\d{2,7});/g

/** `text` with those references turned back into their characters. */
export const unescapeCharacters = (text: string): string => text.replace(ESCAPED_CHARACTER, found => decodeXML(found))
