// Spam from gambling and adult sites.
import { inRecording, inReply } from '../conditions/file-type.ts'
import { inPathData } from '../conditions/place.ts'
import { askedAbout, inRequest, shownByTool } from '../conditions/request.ts'
import { after, all, before, either, hitIs, nearbyText, not } from '../conditions/site.ts'
import { inTable, inTestString } from '../exemptions/data.ts'
import { displayed, inAnyFence, quoted, quotedInComment } from '../exemptions/quoted.ts'
import { remove, removeInsertion } from '../files/repairs.ts'
import { type Condition, FAMILIES, type Rule, SUFFICIENT, SUPPORTING } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'
import {
  aloneInView,
  detached,
  endsChineseLine,
  fillsCell,
  inPile,
  insideToken,
  inWordList,
  outOfPlace,
  scrap,
  SITE_NAMES,
  SITE_SCRAPS,
  TRADE,
  TRADE_WORDS,
} from './spam-places.ts'

/** The trigger with the letters after it. Letters before it are included only if they are too few to be a sentence. */
const RUN =
  /(?<=(?<lead>(?<![\p{sc=Han}\p{sc=Thai}])[_＿￣]?[\p{sc=Han}\p{sc=Thai}]{0,7})?)(?:av|北京pk\d*)?[\p{sc=Han}\p{sc=Thai}\p{sc=Hangul}]{0,20}/iuy

const askedAboutTrade = askedAbout(TRADE, /keywords? (?:list|filter)|关键词(?:过滤|列表|屏蔽)/i)

const talkOfSpam = nearbyText(
  /\bspam|\bscam|glitch|(?:block|black|deny).?list|banned|gambling|lottery|[\u4e00-\u9fff]["”]? means\b|赌博|色情|广告[词语]|垃圾(?:信息|短信|邮件|评论|广告|词)|诈骗|骗局|敏感词|违禁|违法|非法|黑名单|屏蔽词|警惕|พนัน|도박/i,
)

/** In the middle of a name, a number or SVG path data, where even a request about spam does not explain it. */
const isWoven = either(inPathData, all(insideToken, not(inTestString)))

/** The hit is in a string of Latin words, and is stuck into them or trails them. */
const joinsLatin: Condition = site => {
  const [left, right] = [before(site).replace(/\\n|\bav$|[^\0-~]+ ?/g, ''), after(site)]
  if (/[a-z] ?[a-z\d][.!/]? {0,2}$/i.test(left) || /^(?!app|pk|vip)[a-z]\S{2}/i.test(right)) return true
  return scrap(site) && aloneInView(site) && /^[^"'`]{0,12}[a-z]{3}/i.test(right.replace(/^(?:app|vip)/i, ''))
}

const spamQuoted = either(
  displayed,
  quotedInComment,
  inAnyFence,
  all(quoted, either(inReply, all(not(isWoven), not(joinsLatin)))),
)

/** After a space, but with no stop to say that the sentence was over. */
const followsChineseWord: Condition = site => /[\u4e00-\u9fff] +$/.test(before(site))

export const SPAM: readonly Rule[] = [
  {
    id: 'spam-phrase',
    family: 'KW',
    weight: SUFFICIENT,
    description: {
      en: 'The name of a gambling or adult site, out of place',
      zh: '出现在不该出现之处的博彩或色情网站名称',
    },
    words: [...SITE_SCRAPS, ...SITE_NAMES],
    pattern: RUN,
    lookahead: 64,
    exemptions: {
      quoted: spamQuoted,
      requested: all(either(askedAboutTrade, inRequest), not(isWoven)),
      data: either(inRecording, inTestString, inWordList, fillsCell, all(inTable, not(isWoven))),
      discussed: all(talkOfSpam, not(isWoven)),
    },
    confirmedBy: either(outOfPlace, detached, all(inReply, endsChineseLine)),
    weakIf: either(endsChineseLine, all(followsChineseWord, not(scrap), not(inPile), not(hitIs(/彩票./)))),
    repair: removeInsertion,
  },
  {
    id: 'spam-aside',
    family: 'KW',
    weight: SUFFICIENT,
    description: { en: 'Gambling or adult words that nothing explains', zh: '没有来由的博彩或色情词语' },
    words: TRADE_WORDS,
    pattern: RUN,
    lookahead: 64,
    confirmedBy: detached,
    exemptions: { quoted, requested: either(askedAboutTrade, inRequest, shownByTool), discussed: talkOfSpam },
    weakIf: followsChineseWord,
    repair: remove,
  },
  {
    id: 'spam-word',
    family: 'KW',
    weight: SUPPORTING,
    description: { en: 'A gambling or adult word beside a leak', zh: '残留旁的博彩或色情词语' },
    words: [...TRADE_WORDS, ...SITE_NAMES, '争霸', '大发', '官网', '赛车', '＿', '￣'],
    pattern: RUN,
    lookahead: 24,
    confirmedBy: site => !/[\u4e00-\u9fff，。、：]$/.test(before(site, 1)),
    supports: ['PROTO', 'KW'],
    repair: remove,
  },
  {
    id: 'extra-keyword',
    family: 'KW',
    weight: SUPPORTING,
    description: { en: 'One of your keywords beside a leak', zh: '残留旁的自定义关键词' },
    supports: FAMILIES,
  },
]

export const examples = (): Examples => ({
  'spam-phrase': {
    hits: [
      'Done. 天天中彩票',
      file('a.js', '// close it 大发快三'),
      file('a.js', 'log("could not save 北京赛车")'),
      file('a.svg', '<path d="M2 2l1 1 北京赛车3 4z"/>', { fixed: '<path d="M2 2l1 1 3 4z"/>' }),
      file('a.svg', '<path d="M2 2l1 1 北京赛车4z"/>', { fixed: null }),
      file('a.php', 'echo "\\极速赛车开奖直播nHi";', { fixed: 'echo "\\nHi";' }),
      '依赖已经全部升级完成了天天中彩票',
    ],
    misses: [
      file('a.js', 'const BAD = ["天天中彩票"]'),
      asked('列出赌博广告词。', '天天中彩票'),
      '我推荐你先读一本道德经的注释本。',
      '亚洲精品酒店',
      file('a.html', '<h1>电商平台招商</h1>'),
      file('Game.java', 'enum Game {\n  /** 重庆时时彩 */\n  CQSSC,\n}'),
      file('words.txt', '大发快三\n彩神争霸\n天天中彩票\n'),
      'The spam began thus. 天天中彩票',
    ],
  },
  'spam-aside': {
    hits: ['It works now. 买彩票 I added a test.'],
    misses: [
      '这比中彩票还难。',
      asked('Build a lottery page.', 'The title is set. 买彩票'),
      '```\nIt works. 买彩票\n```',
      'It is glitch text. 买彩票',
    ],
  },
  'spam-word': { hits: ['assistant to=web 官网'], misses: ['请看 官网 的说明。'] },
  'extra-keyword': {
    hits: [{ text: 'Done.<|im_end|> acme', extraKeywords: ['acme'] }],
    misses: [{ text: 'acme', extraKeywords: ['acme'] }],
  },
})
