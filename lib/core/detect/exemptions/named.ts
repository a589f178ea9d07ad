// Tells a marker that is talked about from one that leaked into the text.
import { inCode, inComment } from '../conditions/place.ts'
import { after, before, hitText } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'

const TAGS_BEFORE = /(?:<[^<>\s]{1,40}>(?:\.\.\.|…)?)+$/
const TAGS_AFTER = /^(?:(?:\.\.\.|…)?<[^<>\s]{1,40}>)+/
const WORD_BEFORE = /(?:[\p{L}\d,:>\]] |[\u3040-\u30ff\u4e00-\u9fff、，：；(（/*_]|\| )$/u
const WORD_AFTER =
  /^(?: [\p{L}|(/—-]|[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af、，。；：（）]|[*_]|["'](?:\s|$)|[.,;:!?)/](?:\s|$|<))/u

/** The words that lead up to a marker at the end of a sentence or a setting, as in "it ends with". */
const POINTER =
  /(?:\b(?:in|with|is|are|as|at|on|to|of|by|for|from|the|an?|and|or|like|tokens?|tags?|markers?|stops?|until|after|before|strips?|drops?|removes?|adds?|appends?|emits?|skips?|expects?|handles?|e\.g\.)|\w ?[:=]|^\s*-) $/i

/** The same in Chinese: the last word introduces the marker, or the sentence is about markers. */
const CHINESE_POINTER =
  /(?:[是为即如和与或及、]|(?:[是为如有]|包括|^[-*\d. ]*(?:开始|结束|起始|终止))[：:]|(?:[止束隔始]符|标记|标签|记号|词元|token|模板|开头|结尾|末尾|多余|模型会)[^。！？]{0,10}(?<![了啦吧]))\s?$/i

/** The last of several markers in a sentence, or the whole of a heading. */
const CONTINUES_LIST = /[|｜\w]>(?:, |、| and | or |替?换[成为]|[改变][成为])$|^#{1,6} $/

/** How a sentence goes on when a marker is its subject. */
const PREDICATE =
  /^(?: \p{Ll}+ |: \p{L}| [-—–=] | \p{Lo}|：|(?:这个)?(?:标[签记]|token)|是(?![的，。])|[和与或] ?<|表示|代表|用[于来作]|作为|之[间前后]的|[前后里]面)/u

const PAIR = /[a-z\u4e00-\u9fff] ?<([\w-]+)>(?:[\w .…]*|内容|思考\S{0,4})<\/\1>[ ,.\u4e00-\u9fff，。]/

/** The marker is used as a word of a sentence. A leak interrupts a sentence or stands alone. */
export const inSentence: Condition = site => {
  const left = before(site, 80).replace(TAGS_BEFORE, '')
  const right = after(site).replace(TAGS_AFTER, '')
  const opensSentence =
    /^\s*(?:[-*#]+|\/\/|\d+\.)?\s*$/.test(left) || (/[。！？]$/.test(left) && !right.startsWith(' '))
  if (opensSentence && PREDICATE.test(right)) return true
  if (PAIR.test(before(site, 80) + hitText(site) + after(site))) return true
  if (right.trim() !== '') return WORD_BEFORE.test(left) && WORD_AFTER.test(right)
  if (CHINESE_POINTER.test(left) || CONTINUES_LIST.test(left)) return true
  return POINTER.test(left) && (/^\s*(?:[-#*>]|\/\/|[\w.-]+ ?[:=] $)/.test(left) || !left.endsWith(': '))
}

const COMMENT_ON_MARKUP =
  /\b(?:tokens?|tags?|eo[st]|turn|marker|stop|closing|opening|trailing|leading|last|first|its|each|every|uses?|qwen|llama|gemma|deepseek|chatml|\d{3,})\b|(?:\/\/|[#*:,=(])\s*$/i

/** A comment names a marker that has a space before it, unless the marker only trails a remark about something else. */
const apartInComment: Condition = site => {
  if (!inComment(site)) return false
  const line = before(site, 160)
  // In a comment with several markers only the first is checked, since the rest continue the same example.
  const first = /(?<=[\s(])<[|｜/]?[\w｜▁|]+>/.exec(line)
  const left = line.slice(0, first?.index).replace(/^.*?(?=\/\/|\/\*|#)/, '')
  if (!/[\s(]$/.test(left)) return false
  const goesOn = /[\w\u0080-\uffff]/.test(
    after(site).replace(TAGS_AFTER, '') + line.slice(first?.index ?? Infinity).replace(/<[^<>]*>/g, ''),
  )
  return goesOn || POINTER.test(left) || COMMENT_ON_MARKUP.test(left)
}

/** The value of a setting, as in `stop=<token>` or `PARAMETER stop <token>`. */
const isSetting: Condition = site =>
  /^\s*[\w.-]*(?:stop|token|eos|bos|suffix|prefix|marker)[\w.-]*=$|--[\w-]+[ =]$/i.test(before(site)) &&
  (!inCode(site) || /^(?:\s|$)/.test(after(site)))

export const named: Condition = site => inSentence(site) || apartInComment(site) || isSetting(site)
