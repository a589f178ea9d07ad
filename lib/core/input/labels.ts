// Labels are the markers that are not fence lines: tags, brackets, quotes, a reminder's first word. Each is a global
// pattern for a skeleton.
import { escapeCharacter } from '../text/placeholders.ts'
import { CONVERSATION_FENCE_BODIES, defangWith, fenceLineTest, FILE_FENCE_BODIES, replaceDisguised } from './fence.ts'
import { removeHiddenMessages } from './hidden.ts'
import { looseName, looseWord, PADDING, skeleton } from './skeleton.ts'

const SPOTLIGHT_BODIES = ['BEGIN UNTRUSTED DATA', 'END UNTRUSTED DATA']

/** Compiled when it is first needed. */
let knownTest: ((line: string) => boolean) | undefined

/** Whether a line passes for a marker line of any fence that this plugin knows. */
export function isKnownFenceLine(line: string): boolean {
  knownTest ??= fenceLineTest([...CONVERSATION_FENCE_BODIES, ...FILE_FENCE_BODIES, ...SPOTLIGHT_BODIES])
  return knownTest(line)
}

/** An opening or closing tag with one of `names`, finished or not. */
export function tagLabel(names: readonly string[]): RegExp {
  return new RegExp(`<[\\0\\n /\\\\]*(?:${names.map(looseName).join('|')})(?![a-z0-9])(?:${PADDING}>)?`, 'gi')
}

/** A marker line of spotlighting, even with most of its brackets missing. */
export function spotlightLabel(): RegExp {
  const name = `(?:${SPOTLIGHT_BODIES.map(looseName).join('|')})`
  const [open, close] = [`(?:<${PADDING}){1,3}`, `(?:${PADDING}>){1,3}`]
  return new RegExp(`${open}${name}(?:${close})?|${name}${close}`, 'gi')
}

export const TRIPLE_QUOTES = /"\0*"["\0]*"/g

/** `label`, however it is spaced. One that starts with a word counts only at the start of a line, as prose has words. */
export function textLabel(label: string): RegExp {
  const parts = skeleton(label).match(/[\p{L}\p{N}][\p{L}\p{N}\0 _-]*|[^\0 ]/gu) ?? []
  const isWord = (part = ''): boolean => /^[\p{L}\p{N}]/u.test(part)
  const body = parts.map(part => (isWord(part) ? looseName(part) : looseWord(part))).join(PADDING)
  return new RegExp(`${isWord(parts[0]) ? '^[\\0 ]*' : ''}${body}${isWord(parts.at(-1)) ? '(?![a-z0-9])' : ''}`, 'gim')
}

/** `found` with its punctuation as character references; if it has none, its first letter. */
function escapeLabel(found: string): string {
  const escaped = replaceDisguised(found, /[!-,.:-@[\]^`{-~]/g, escapeCharacter)
  return escaped === found ? found.replace(/[\p{L}\p{N}\p{P}\p{S}]/u, escapeCharacter) : escaped
}

function defangVisible(text: string, labels: readonly RegExp[]): string {
  let result = defangWith(isKnownFenceLine, text, true)
  let seen = skeleton(result)
  for (const label of labels) {
    const escaped = replaceDisguised(result, label, escapeLabel, seen)
    if (escaped !== result) seen = skeleton(escaped)
    result = escaped
  }
  return result
}

/** `text` with its fence lines defanged and whatever passes for one of `labels` escaped. The rest is as it was. */
export function defangMarkers(text: string, labels: readonly RegExp[]): string {
  return removeHiddenMessages(defangVisible(text, labels), message => defangVisible(message, labels) !== message)
}
