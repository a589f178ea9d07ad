// Collapse: output that has stopped going anywhere although it does not repeat.
import { isAnnouncement } from './announcement.ts'

/** How long a run of scraps must be, and how far back stalling is looked for. */
export const SCRAPS_LENGTH = 1536
export const STALLING_LENGTH = 5120

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

const OPENER_OF: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' }

/** Brackets that honestly stand alone: escaped or quoted ones, colour codes, a list's "1)" and an interval's "[0, 1)". */
const LONE_BRACKET = /\\.|'.'|"."|\[[\d;]+m|(?<!\S)\d+\)|[[(][\w.-]+, ?[\w.-]+[)\]]/g

/** Code and formulas close the bracket that they opened last. Here, many closers meet another kind of opener. */
function hasRandomBrackets(text: string): boolean {
  const open: string[] = []
  let [closed, clashes] = [0, 0]
  for (const bracket of text.replace(LONE_BRACKET, '').match(/[()[\]{}]/g) ?? []) {
    if (!OPENER_OF[bracket]) open.push(bracket)
    // A closer with nothing open may belong to an opener before this text.
    else if (open.length > 0) {
      closed++
      clashes += Number(open.pop() !== OPENER_OF[bracket])
    }
  }
  return clashes >= 12 && clashes >= 0.4 * closed
}

/** Every language and style spaces a given sign in one usual way. Here, no way is the usual one. */
function hasRandomSpacing(text: string): boolean {
  // A space before a comma or a semicolon is rare in honest text.
  if (count(text, /\S [,;，。；]/g) < 6) return false
  const tallies = new Map<string, number[]>()
  for (const { 0: run, 1: sign = '', index } of text.matchAll(/([,;:!?()[\]{}，。；：！？、])\1*/g)) {
    const way = Number(/\s/.test(text.charAt(index - 1))) + 2 * Number(/\s/.test(text.charAt(index + run.length)))
    const tally = tallies.get(sign) ?? [0, 0, 0, 0]
    tally[way] = (tally[way] ?? 0) + 1
    tallies.set(sign, tally)
  }
  const all = [...tallies.values()]
  const total = all.flat().reduce((sum, times) => sum + times, 0)
  const usual = all.reduce((sum, tally) => sum + Math.max(...tally), 0)
  return total >= 60 && tallies.size >= 3 && usual < 0.55 * total
}

const SCRIPTS = ['Latin', 'Han', 'Cyrillic', 'Hangul', 'Arabic', 'Thai', 'Devanagari', 'Hebrew']

/** Chinese and Korean run Latin words into their own, but nobody runs four scripts together. */
function hasRandomScripts(text: string): boolean {
  if (count(text, /[\u0400-\u0e7f\uac00-\ud7af]+/g) < 24) return false
  const glued = SCRIPTS.map(name => count(text, new RegExp(`\\p{sc=${name}}(?!\\p{sc=${name}})\\p{L}`, 'gu')))
  return glued.filter(times => times >= 8).length >= 4
}

/** Whether `text` ends in a long run of word scraps and punctuation. */
function endsInScraps(text: string): boolean {
  const run = text.slice(-SCRAPS_LENGTH)
  if (run.length < SCRAPS_LENGTH) return false
  const isRandom = hasRandomScripts(run) || hasRandomBrackets(run) || hasRandomSpacing(run)
  // Drawings made of signs have hardly any letters.
  return isRandom && count(run, /\p{L}/gu) > run.length / 4
}

/** A few words that say "I am doing it now". */
const GO =
  /^(?:(?:ok(?:ay)?|alright|right|no|now|so|enough)[,.]? ){0,2}(?:go|going|do(?:ing)? it|run(?:ning)?|start(?:ing)?|execut(?:e|ing)|call(?:ing)?|proceed(?:ing)?|writ(?:e|ing)|patch(?:ing)?|edit(?:ing)?|apply(?:ing)?|send(?:ing)?|emit(?:ting)?|here goes|mak(?:e|ing) the call)\b|^(?:好的?，?|那就|现在|马上|这就|直接){0,2}(?:开始|执行|运行|动手|调用|开干|去?改|写)/i

const MIN_STALLING = 3000
const MAX_GO_LENGTH = 60
const MIN_REPEATED_GOES = 16

/** Whether `text` keeps saying, in the same few words, that it is about to act. What stands between may well be new. */
function isStalling(text: string): boolean {
  if (text.length < MIN_STALLING || text.includes('```')) return false
  const seen = new Set<string>()
  let repeated = 0
  for (const piece of text.slice(-STALLING_LENGTH).split(/[.!?…](?:\s|$)|[\n。！？]/)) {
    const sentence = piece.trim()
    if (sentence.length > MAX_GO_LENGTH || sentence === '') continue
    if (seen.has(sentence) && !/[=:|(]/.test(sentence) && (GO.test(sentence) || isAnnouncement(sentence))) repeated++
    seen.add(sentence)
  }
  return repeated >= MIN_REPEATED_GOES
}

/** The kind of collapse that `text` ends in, if any. */
export function collapseIn(text: string): 'scraps' | 'stalling' | undefined {
  if (endsInScraps(text)) return 'scraps'
  return isStalling(text) ? 'stalling' : undefined
}
