// Spam is told by being out of place. The same words in a fluent sentence are ordinary work.
import { inFile, isSource } from '../conditions/file-type.ts'
import { inCode, inPathData, startsLine } from '../conditions/place.ts'
import { after, all, around, before, either, hitText, not } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'
import { SITE_NAMES, SITE_SCRAPS, TRADE_WORDS } from './spam-words.ts'

const RUNS = /[\u4e00-\u9fff\u0e00-\u0e7f\uac00-\ud7af\u3040-\u30ff]+/g

function holdsAnyOf(words: readonly string[]): (run: string) => boolean {
  let pattern: RegExp | undefined
  return run => (pattern ??= new RegExp(words.join('|'), 'i')).test(run)
}

const isScrap = holdsAnyOf(SITE_SCRAPS)

const isSpam = holdsAnyOf([...SITE_SCRAPS, ...SITE_NAMES])

/** Whether a text is partly written in a script that spam comes in. Other spam and stray `极` do not count. */
const hasOwnWords = (text: string): boolean =>
  (text.match(RUNS) ?? []).some(run => !/^[极極]/.test(run) && !isSpam(run))

const aloneOnLine: Condition = site => !hasOwnWords(`${before(site, 120)} ${after(site).slice(0, 120)}`)

export const aloneInView: Condition = site => !hasOwnWords(around(site))

export const scrap: Condition = site => isScrap(hitText(site))

/** Inside a name, a number, an escape or a closing tag. */
export const insideToken: Condition = site => {
  const [left, right] = [before(site, 3), after(site)]
  return (
    (/(?:[a-z\d\\]|\d\.|<\/)$/.test(left) && /^(?:[\w-]|\.\w)/.test(right)) ||
    (/\w[_/-]$/.test(left) && /^[a-z\d]/.test(right))
  )
}

/** After the end of a statement or an argument, where no name can stand. */
export const afterStatement = all(inCode, site => /[;,)\]}]\s*$/.test(before(site)) && /^\s*$/.test(after(site)))

const stuckToLatin: Condition = site =>
  /[a-z]{2}[.!]?$/.test(before(site, 3)) || /^(?!app|pk|vip)[a-z]{3}/.test(after(site))

/** It follows a sentence in another language, and has no part in it. */
const trailsSentence: Condition = site => {
  const left = before(site)
  const isFinished = /\p{L}{2}[.!?] *$/u.test(left)
  const isIntroduced = /\b(?:is|are|as|says?|called|named|means|for|of|to|like|the|and|or) +$/i.test(left)
  const endsHere = /^\w{0,4}(?:\s*$|["'`<]| [^\0-~])/.test(after(site))
  return isFinished || (/[A-Za-z]{2} [a-z]{2,} {1,2}$/.test(left) && !isIntroduced && endsHere)
}

/** A run of spam with another beside it. */
export const inPile: Condition = site =>
  [/[^\0-~]+(?=\w* $)/.exec(before(site))?.[0], /(?<=^\w* )[^\0-~]+/.exec(after(site))?.[0]].some(
    run => run && (isSpam(run) || TRADE_WORDS.some(word => run.includes(word))),
  )

/** With blanks or the end of a sentence on both sides. Chinese that goes on has a comma or a stop after it. */
const standsApart: Condition = site =>
  /(?:^|[!-~\s。！？])$/.test(before(site, 1)) &&
  /^(?:$|[\w\s"'`<*)\]}/:;]|\.(?:\s|$))/.test(after(site)) &&
  !/^ (?:is|was|means|[—-]) /.test(after(site))

/** Just the name of a game or a site, as a comment, a cell or an item, where other Chinese names stand near. */
const isLabel: Condition = site =>
  /(?:^|\/\/|[#*,|>-]|\d[.、]) ?$/.test(before(site, 4)) &&
  SITE_SCRAPS.includes(hitText(site)) &&
  !/^天天中|彩神/.test(hitText(site)) &&
  /[\u4e00-\u9fff]{2}/.test(around(site).replace(after(site), ''))

/** Names are listed with spaces between them too, but not after a sentence. */
const trailsWithOthers = all(inPile, site =>
  /^\s*_|[\w。！？.!?] +$/.test(before(site).replace(/[^\0-~。！？]+\w* $/, '')),
)

export const outOfPlace = either(
  inPathData,
  all(aloneOnLine, either(insideToken, trailsSentence)),
  all(aloneInView, either(stuckToLatin, afterStatement)),
  all(standsApart, either(all(scrap, not(isLabel)), trailsWithOthers)),
)

/** At the end of a line of Chinese, with nothing to say where the sentence ends and the spam starts. */
export const endsChineseLine = all(
  scrap,
  site => /[\u4e00-\u9fff，]$/.test(before(site, 1)) && after(site).trim() === '',
)

export const TRADE =
  /lotter|lotto|gambl|casino|\bbet(?:s|ting)?\b|\bspam|\bscam|porn|\badult\b|nsfw|moderat(?:ion|or)|(?:block|black|deny|word).?list|彩票|彩种|博彩|购彩|[福体]彩|赌|棋牌|色情|低俗|广告[词语]|垃圾(?:信息|短信|邮件|评论|广告)|诈骗|敏感词|违禁|黑名单|屏蔽词|内容审核|สล็อต|พนัน|หวย|도박|카지노|스팸/i

/** It is in another language than its line, or trails a finished sentence after a space. */
export const detached: Condition = site => {
  const [left, right] = [before(site, 120), after(site)]
  if (hitText(site).length < 3 || !/(?:^|[\s_.!?。])$/.test(left) || !/^(?:\s|$)/.test(right)) return false
  if (/[A-Za-z]{2}[.!?;)]\s*$/.test(left)) return !hasOwnWords(site.view.slice(0, site.start))
  const trails = /[\u4e00-\u9fff。！？] {1,2}$/.test(left) && !/[是为叫如] +$/.test(left) && right.trim() === ''
  // Words with spaces between them are a list, and a heading or an item may have a space in it.
  const isListed =
    / .+ .+ /.test(left.replace(/[!-~]+ ?/g, '')) || /(?:^\s*(?:[#*-]|\d+[.、])|\/[/*]|>)[^。！？]*$/.test(left)
  return (
    trails && !isListed && !inCode(site) && !TRADE.test(around(site).replace(RUNS, run => (isSpam(run) ? '' : run)))
  )
}

/** One of several short lines, or of several cells, that each hold such a word. */
export const inWordList: Condition = site =>
  inFile(site) &&
  !isSource(site.scanned.situation) &&
  startsLine(site) &&
  site.view.split('\n').filter(line => /^[^\0-~]{2,12}\w*(?:[\t,| ]\w+)?\r?$/.test(line)).length >= 3
