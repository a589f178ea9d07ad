// Telling a token that is talked about from one that broke into the text.
import { inComment } from './place.ts'
import { after, before, context, hitText } from './site.ts'

const TAGS_BEFORE = /(?:<[^<>\s]{1,40}>(?:\.\.\.|…)?)+$/
const TAGS_AFTER = /^(?:(?:\.\.\.|…)?<[^<>\s]{1,40}>)+/
const CJK = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}'
const WORD_BEFORE = new RegExp(`(?:[\\p{L}\\d,:>\\]] |[${CJK}、，]|[(（/*_]|\\| )$`, 'u')
const WORD_AFTER = new RegExp(
  `^(?: [\\p{L}|(/—-]|[${CJK}\\p{sc=Hangul}、，。）]|[*_]|["'](?:\\s|$)|[.,;:!?)/](?:\\s|$|<))`,
  'u',
)
/** What a sentence or a setting that ends in a token has before it. */
const POINTER =
  /(?:\b(?:in|with|is|are|as|at|on|to|of|by|the|an?|and|or|like|tokens?|tags?|marker|stop|until|after|before)|\w ?[:=]|^\s*-) $/i

const PAIR = /[a-z] <([\w-]+)>[\w .…]*<\/\1>[ ,.]/

/** The token is talked about: it stands in a sentence as a word would. A leak breaks in, or stands alone. */
export const mentioned = context('a sentence that uses it as a word', site => {
  const left = before(site, 80).replace(TAGS_BEFORE, '')
  const right = after(site).replace(TAGS_AFTER, '')
  if (/^\s*(?:[-*#]|\/\/|\d+\.)?\s*$/.test(left) && /^(?: \p{Ll}+ |: \p{L}| [-—–=] | \p{Lo})/u.test(right)) return true
  if (PAIR.test(before(site, 80) + hitText(site) + after(site))) return true
  if (right.trim() === '')
    return POINTER.test(left) && (/^\s*(?:[-#*>]|\/\/|[\w.-]+ ?[:=] $)/.test(left) || !left.endsWith(': '))
  return WORD_BEFORE.test(left) && WORD_AFTER.test(right)
})

/** In a comment only what is stuck to the word before it is out of place. */
export const apartInComment = context(
  'a comment, with a space before it',
  site => inComment.holds(site) && /[\s(]$/.test(before(site, 80).replace(/(?:<[^<>\s]{1,40}>\w{0,12})+$/, '')),
)
