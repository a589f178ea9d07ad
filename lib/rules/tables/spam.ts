// Advertising from the web that became single tokens, and that models emit when they lose their way.
import { inLocaleFile, inRecording, inTemplateFile } from '../conditions/file-type.ts'
import { displayed, quoted } from '../conditions/place.ts'
import { after, all, around, before, context, either, hitText, not } from '../conditions/site.ts'
import { askedAbout, inReplaced, inRequest, inTestString, requestOf, shownByTool, talkOf } from '../conditions/topic.ts'
import type { Rule, Site } from '../rule.ts'
import { list } from './list.ts'

/** Names of gambling and adult sites, which honest text has no use for unless it is about them. */
const PHRASES = `
天天中彩 天天爱彩 天天彩票 天天买彩 天天送彩 天天乐购彩 人人中彩 全民彩票 天空彩票 彩票天天 彩彩票 彩神争霸 彩票争霸 彩神官网
大发快三 大发快3 大发时时彩 大发彩票 大发分分彩 大发游戏 大发官网 大发棋牌 大发娱乐 大发云 重庆时时彩 老时时彩 时时彩官网 时时彩平台 时时彩开奖
时时彩计划 腾讯分分彩 北京赛车 北京pk 极速赛车 幸运飞艇 平台招商 平台总代理 娱乐平台注册 娱乐平台主管 娱乐平台开户 彩票平台开户 彩票平台注册 彩票娱乐
娱乐总代理 彩票总代理 总代理联系 娱乐官方网站 棋牌游戏官网 申博太阳城 菲律宾申博 开奖现场直播 给主人留下些什么吧
日本毛片 毛片免费 一级毛片 无码不卡 无码高清 高清无码 无码一区 中文字幕无码 做爰片 一级特黄 一本道 久久精品 久久综合 久久国产 久久免费热 这里只有精品
在线精品视频 在线视频精品 av不卡 不卡免费播放 免费人成 男人天堂 大香蕉网 黄色录像 影音先锋 俺去也 国产成人精 国产精品久久 精品一区二区
奇米影视 米奇影视 先锋影音 亚洲av 亚洲精品 亚洲人成 亚洲国产 国产自拍 精品国产 午夜福利 五月丁香 丁香五月 五月婷婷 婷婷五月 大香线蕉 在线大香蕉 夜夜啪 人人摸 人人爽
超碰在线 综合色啪 色综合网 男人的天堂 这里只精品 心水论坛 一肖中特 平特一肖 免费资料大全 东方心经 凤凰大参考 助赢软件 神彩争霸 天天好彩 天天送钱
大发极速 大发扑克 娱乐招商 娱乐直属 娱乐总代 娱乐主管 娱乐开户 娱乐开号 平台开号 购彩官网 大发展有限公司官网
ฟรีเครดิต เว็บคาสิโน คาสิโนออนไลน์ สูตรบาคาร่า ฝ่ายขายละคร ฝ่ายขายข่าว เครดิตฟรี สล็อตเว็บตรง สล็อตออนไลน์ บาคาร่าออนไลน์ เงินไทยฟรี ฝ่ายขายรายการ แทงบอลออนไลน์ 출장안마 바카라사이트 카지노사이트`

/** Words of the same trades that honest text uses too. */
const WORDS = `
彩票 博彩 彩神 时时彩 分分彩 六合彩 快三 棋牌 娱乐平台 娱乐城 总代理 百家乐 老虎机 赌场 毛片 无码 伊人 自拍偷拍 一区二区 在线观看 购彩 开奖 投注 竞彩 大小单双 娱乐官网
娱乐注册 国际娱乐 线上娱乐 招商主管 开户网址 备用网址 人工计划 中文字幕 精品视频 免费视频 成人视频 成人电影 亚洲欧美 欧美日韩 久久久 国产精品
เงินฟรี สล็อต บาคาร่า แทงบอล คาสิโน ฝ่ายขาย 바카라 카지노`

/** The cue with the rest of its run. Before it, only a run short enough to be spam and not a sentence. */
const RUN =
  /(?<=(?<lead>(?<![\p{sc=Han}\p{sc=Thai}])[_＿￣]?[\p{sc=Han}\p{sc=Thai}]{0,7})?)(?:av|北京pk\d*)?[\p{sc=Han}\p{sc=Thai}\p{sc=Hangul}]{0,20}/iuy

const TRADE =
  /lotter|lotto|gambl|casino|\bbet(?:s|ting)?\b|\bspam|\bscam|porn|adult|nsfw|moderat|(?:block|black|deny|word).?list|keyword|彩票|博彩|购彩|[福体]彩|赌|棋牌|色情|低俗|广告|垃圾|诈骗|敏感词|违禁|黑名单|关键词|屏蔽|审核|สล็อต|พนัน|หวย|도박|카지노|스팸/i
const askedAboutTrade = askedAbout('gambling or spam', new RegExp([TRADE.source, ...list(PHRASES)].join('|'), 'i'))
const talkOfSpam = talkOf(
  'spam',
  /\bspam|\bscam|glitch|(?:block|black|deny).?list|banned|\p{sc=Han}["”]? means\b|赌博|色情|广告|垃圾|诈骗|骗局|敏感词|违禁|违法|非法|黑名单|关键词|屏蔽|警惕|พนัน|도박/iu,
)
const ON_TOPIC = [askedAboutTrade, inRequest, inReplaced, inRecording, inTemplateFile, talkOfSpam]

/** Spam is stuck onto a text: it is in another language than its line, or trails a finished sentence after a space. */
const detached = context('no part in the sentence round it', site => {
  const [left, right] = [before(site, 120), after(site)]
  const rest = around(site)
  if (hitText(site).length < 3 || !/(?:^|[\s_.!?。])$/.test(left) || !/^(?:\s|$)/.test(right)) return false
  if (/[A-Za-z]{2}[.!?;)]\s*$/.test(left))
    return !/[\p{sc=Han}\p{sc=Thai}\p{sc=Hangul}]/u.test(site.view.slice(0, site.start))
  const trails = /[\p{sc=Han}。！？] {1,2}$/u.test(left) && right.trim() === ''
  return trails && requestOf(site) !== undefined && !TRADE.test(rest) && !/ .+ .+ /.test(left.replace(/[!-~]+ ?/g, ''))
})

/** A list of spam words has them by themselves, and a leak puts them after the honest words of a string. */
const trailsLatin = (site: Site): boolean =>
  /[a-z]{2} [a-z]{2,}[.!]? {1,2}$/i.test(before(site)) && /^[^"'`a-z]{0,24}["'`]/.test(after(site))

export const SPAM_RULES: readonly Rule[] = [
  {
    id: 'spam-phrase',
    family: 'KW',
    weight: 100,
    description: { en: 'The name of a gambling or adult site', zh: '博彩或色情网站的名称' },
    words: list(PHRASES),
    pattern: RUN,
    ahead: 64,
    excusedBy: [...ON_TOPIC, all(quoted.label, quoted, either(displayed, inTestString, not(trailsLatin)))],
  },
  {
    id: 'spam-aside',
    family: 'KW',
    weight: 100,
    description: { en: 'Gambling or adult words that nothing explains', zh: '没有来由的博彩或色情词语' },
    words: list(WORDS),
    pattern: RUN,
    ahead: 64,
    confirmedBy: [detached],
    excusedBy: [...ON_TOPIC, quoted, inLocaleFile, shownByTool],
  },
  {
    id: 'spam-word',
    family: 'KW',
    weight: 40,
    description: { en: 'A gambling or adult word beside a leak', zh: '泄漏旁的博彩或色情词语' },
    words: [...list(WORDS), '争霸', '大发', '官网', '赛车', '＿', '￣'],
    pattern: RUN,
    ahead: 24,
    excusedBy: [askedAboutTrade],
    confirmedBy: [
      context('a space or Latin letters before its run', site => !/[\p{sc=Han}，。、：]$/u.test(before(site, 1))),
    ],
    beside: ['PROTO', 'KW'],
  },
  {
    id: 'extra-keyword',
    family: 'KW',
    weight: 40,
    description: { en: 'One of your keywords beside a leak', zh: '泄漏旁的自定义关键词' },
    beside: ['PROTO', 'TOKEN', 'MARKUP', 'FRAMING', 'KW', 'SCRIPT', 'CTRL', 'ENCODING'],
  },
]
