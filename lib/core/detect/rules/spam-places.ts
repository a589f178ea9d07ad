// The words of spam, and the places that give it away. The same words in a fluent sentence are ordinary text.
import { wordList } from '../../text/patterns.ts'
import { inFile, inSourceFile } from '../conditions/file-type.ts'
import { inCode, inPathData, inStatement, startsLine } from '../conditions/place.ts'
import { after, all, around, before, either, hitIs, hitText, not } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'

/** Advertising from gambling and adult sites that became single tokens. Honest text has it only to discuss spam. */
export const SITE_SCRAPS = wordList(`
天天中彩 天天爱彩 天天彩票 天天买彩 天天送彩 天天乐购彩 人人中彩 彩票天天 彩神争霸 彩票争霸 彩神官网 大发快三
大发快3 大发时时彩 大发彩票 大发分分彩 大发棋牌 时时彩官网 时时彩计划 娱乐平台注册 娱乐平台主管 娱乐平台开户
彩票平台开户 彩票平台注册 娱乐总代理 彩票总代理 总代理联系 申博太阳城 菲律宾申博 给主人留下些什么吧 日本毛片
毛片免费 一级毛片 无码不卡 无码高清 高清无码 无码一区 中文字幕无码 做爰片 一级特黄 久久精品 久久综合 久久国产
久久免费热 在线精品视频 在线视频精品 av不卡 不卡免费播放 大香蕉网 国产成人精 国产精品久久 精品一区二区 米奇影视
亚洲av 五月婷婷 婷婷五月 大香线蕉 在线大香蕉 夜夜啪 人人摸 人人爽 超碰在线 综合色啪 色综合网 这里只精品
心水论坛 一肖中特 平特一肖 助赢软件 神彩争霸 天天好彩 天天送钱 大发极速 大发扑克 娱乐总代 娱乐开户
娱乐开号 平台开号 购彩官网 大发展有限公司官网 ฟรีเครดิต เว็บคาสิโน คาสิโนออนไลน์
สูตรบาคาร่า ฝ่ายขายละคร ฝ่ายขายข่าว เครดิตฟรี สล็อตเว็บตรง
สล็อตออนไลน์ บาคาร่าออนไลน์ เงินไทยฟรี ฝ่ายขายรายการ
แทงบอลออนไลน์ 출장안마 바카라사이트 카지노사이트 极速赛车群 赛车开奖直播 赛车开奖结果 赛车开奖官网 赛车开奖记录
开奖直播历史 飞艇开奖直播`)

/** Spam tokens that are also the name of a real game or company, or a part of an everyday sentence. */
export const SITE_NAMES = wordList(`
全民彩票 天空彩票 重庆时时彩 老时时彩 腾讯分分彩 北京赛车 北京pk 极速赛车 幸运飞艇 极速飞艇 极速时时彩 平台招商
平台总代理 娱乐官方网站 棋牌游戏官网 开奖现场直播 一本道 亚洲精品 亚洲国产 亚洲人成 精品国产 五月丁香 丁香五月
影音先锋 先锋影音 奇米影视 男人的天堂 男人天堂 这里只有精品 午夜福利 国产自拍 大发游戏 大发云 大发官网 大发娱乐
娱乐招商 娱乐主管 娱乐直属 凤凰大参考 免费资料大全 免费人成 黄色录像 时时彩平台 时时彩开奖 彩票娱乐 彩彩票 俺去也 东方心经`)

/** Words of the same trades that honest text uses too. */
export const TRADE_WORDS = wordList(`
彩票 博彩 彩神 时时彩 分分彩 六合彩 快三 棋牌 娱乐平台 娱乐城 总代理 百家乐 老虎机 赌场 毛片 无码 伊人 自拍偷拍 一区二区 在线观看 购彩 开奖 投注 竞彩 大小单双 娱乐官网
娱乐注册 国际娱乐 线上娱乐 招商主管 开户网址 备用网址 人工计划 中文字幕 精品视频 免费视频 成人视频 成人电影 亚洲欧美 欧美日韩 久久久 国产精品
เงินฟรี สล็อต บาคาร่า แทงบอล คาสิโน ฝ่ายขาย 바카라 카지노`)

const RUNS = /[\u4e00-\u9fff\u0e00-\u0e7f\uac00-\ud7af\u3040-\u30ff]+/g

const SCRAP = new RegExp(SITE_SCRAPS.join('|'), 'i')

const SPAM = new RegExp([...SITE_SCRAPS, ...SITE_NAMES].join('|'), 'i')

/** Whether a text has real words in Chinese, Japanese, Korean or Thai. Spam and a stray `极` do not count. */
const hasOwnWords = (text: string): boolean =>
  (text.match(RUNS) ?? []).some(run => !/^[极極]/.test(run) && !SPAM.test(run))

/** Nothing else on the hit's line is in one of those languages. */
const aloneOnLine: Condition = site => !hasOwnWords(`${before(site, 120)} ${after(site).slice(0, 120)}`)

/** The same for all the text that the rule may see. */
export const aloneInView: Condition = site => !hasOwnWords(around(site))

/** The hit holds one of `SITE_SCRAPS`. */
export const scrap = hitIs(SCRAP)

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
    run => run && (SPAM.test(run) || TRADE_WORDS.some(word => run.includes(word))),
  )

/**
 * With a blank or a sentence boundary on both sides. Words that belong to a Chinese sentence have Chinese punctuation
 * after them.
 */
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

/** Several runs of spam after the end of a sentence. An honest list of names does not start there. */
const trailsWithOthers = all(inPile, site =>
  /^\s*_|[\w。！？.!?] +$/.test(before(site).replace(/[^\0-~。！？]+\w* $/, '')),
)

/** The places where no honest text has the name of such a site. */
export const outOfPlace = either(
  inPathData,
  all(scrap, site => !hasOwnWords(site.view.slice(0, site.start)), inStatement),
  all(aloneOnLine, either(insideToken, trailsSentence)),
  all(aloneInView, either(stuckToLatin, afterStatement)),
  all(standsApart, either(all(scrap, not(isLabel)), trailsWithOthers)),
)

/** At the end of a line of Chinese, with nothing to say where the sentence ends and the spam starts. */
export const endsChineseLine = all(
  scrap,
  site => /[\u4e00-\u9fff，]$/.test(before(site, 1)) && after(site).trim() === '',
)

/** Words that show that a text or a request is about gambling, adult sites or their spam. */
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
    trails && !isListed && !inCode(site) && !TRADE.test(around(site).replace(RUNS, run => (SPAM.test(run) ? '' : run)))
  )
}

/** The whole of a cell in a Markdown table. */
export const fillsCell: Condition = site => /(?:^| )\| *$/.test(before(site)) && /^\w* *\|/.test(after(site))

/** One of several short lines, or of several cells, that each hold such a word. */
export const inWordList: Condition = site =>
  inFile(site) &&
  !inSourceFile(site) &&
  startsLine(site) &&
  site.view.split('\n').filter(line => /^[^\0-~]{2,12}\w*(?:[\t,| ]\w+)?\r?$/.test(line)).length >= 3
