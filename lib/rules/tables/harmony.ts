// The plain-text shadow of OpenAI's Harmony format: a routing header, among tokens that the model barely knows.
import { inRecording } from '../conditions/file-type.ts'
import { displayed, quoted } from '../conditions/place.ts'
import { after, all, before, context } from '../conditions/site.ts'
import { askedAbout, inReplaced, inTestString, talkOf } from '../conditions/topic.ts'
import type { Rule } from '../rule.ts'
import { list } from './list.ts'
import { MENTION, WORKED_ON } from './mention.ts'

const ROLES = ['assistant', 'analysis', 'commentary', 'final', 'user']
const RECIPIENTS = list(`
  functions. multi_tool_use container.exec browser. web.run canmore. repo_browser. file_search.`)
/** Not the start of an argument, an address or an attribute's value. */
const RECIPIENT = /[a-z_][\w.-]{0,60}(?![\w.(,)@[=/-])/.source

const LEAKS = /(?<!memory )\bleak|harmony|incident|contaminat|glitch|garbage|\bspam|detect|sanitiz|泄[漏露]|污染|乱码/i
const talkOfLeaks = talkOf('leaks', LEAKS)

/** `assistant to=functions.edit` in running text: words before it and words after it. */
const inSentence = context('a sentence that uses it as a word', site => {
  const right = after(site)
  return (
    /[a-z,] $/i.test(before(site)) &&
    /^(?:[.,;:]| (?!json|code|commentary|analysis)[a-z]+\b)[ -~]*$/.test(right) &&
    !right.includes('{"')
  )
})

export const HARMONY_RULES: readonly Rule[] = [
  {
    id: 'harmony-route',
    family: 'PROTO',
    weight: 100,
    description: { en: 'A Harmony routing header', zh: 'Harmony 路由头' },
    words: [
      ...ROLES.map(role => `${role} to=`),
      ...['\t', '\n', '\r', '  ', '\u00a0'].map(space => `assistant${space}`),
      ...RECIPIENTS.map(recipient => `to=${recipient}`),
      ' to=',
    ],
    pattern: new RegExp(
      `(?:(?<![<=])(?:assistant|analysis|commentary)\\s{1,32}to=|(?<![<=])(?:user|final) to=(?=assistant|\\w+\\.)|(?<![(,] ?|[-?&.]|[a-z_])to=|(?<skip> )to=(?=[\\w.-]+ (?:\\{"|commentary\\b|json ?\\{)))${RECIPIENT}`,
      'iy',
    ),
    ahead: 100,
    excusedBy: [...WORKED_ON, quoted, inSentence],
    takes: 'line',
  },
  {
    id: 'harmony-recipient',
    family: 'PROTO',
    weight: 60,
    description: { en: 'A recipient of any name before a channel word or junk', zh: '任意接收方后紧跟通道词或乱码' },
    words: [' to=', '\tto=', '.functions.'],
    pattern: new RegExp(
      `(?:\\sto=|(?<=[^\\w)\\]])\\.functions\\.)${RECIPIENT}(?= {1,3}(?:\\(?(?:json|code|commentary)\\b|\\S{0,8}(?:彩|娱乐|大发|[＿￣]))|(?<=(?:${ROLES.join('|')}) to=\\S+|\\w\\.\\w+) {1,3}[^\\s!-~])`,
      'iy',
    ),
    ahead: 100,
    excusedBy: [
      askedAbout('leaks', new RegExp(`${LEAKS.source}|\\bto=|fixture`, 'i')),
      inReplaced,
      inRecording,
      displayed,
      all(inTestString.label, inTestString, site => /["'`]/.test(after(site))),
      talkOfLeaks,
    ],
    takes: 'line',
  },
  {
    id: 'harmony-channel',
    family: 'PROTO',
    weight: 100,
    description: {
      en: 'A role and a channel fused where their tokens were dropped',
      zh: '标记丢失后粘连在一起的角色名和通道名',
    },
    words: [
      'assistantfinal',
      'assistantanalysis',
      'assistantcommentary',
      'analysiswe ',
      'analysisthe ',
      'analysisuser ',
      'assistant\n\n',
    ],
    pattern:
      /(?<![$@/_-])assistant(?:final|analysis|commentary)(?![a-z_(=])|(?<!\S)analysis(?=(?:We|The|User) [a-z])|(?<=[a-z ][a-z]{2}[.!?])(?<= \w+ \w+.)assistant(?=\n\n[A-Z][a-z]* )/y,
    ahead: 48,
    excusedBy: MENTION,
  },
  {
    id: 'harmony-glitch',
    family: 'PROTO',
    weight: 40,
    description: { en: 'A glitch token beside a leak', zh: '泄漏旁的异常词元' },
    words: [
      '+#+',
      '#+#+',
      '】【',
      '♀♀',
      '/*<<<',
      'numerusform',
      'japgolly',
      'jsii',
      'changedfiles',
      'rtlu',
      'kontaktannonser',
      '$arity',
      '@endsection',
    ],
    pattern:
      /[+#]{3,40}|】【[。：“”"】【]*|♀{2,40}|\/\*<<<|[$@]?[a-z]{4,16}?(?=assistant|analysis|commentary|user|\b)/iy,
    ahead: 48,
    confirmedBy: [
      context('the line of a header or of spam', site =>
        /\bto=|\.functions\.|彩|娱乐|官网/.test(before(site, 88) + after(site)),
      ),
    ],
    beside: ['PROTO', 'KW'],
    takes: 'content',
  },
  {
    id: 'harmony-junk',
    family: 'SCRIPT',
    weight: 40,
    description: { en: 'Scraps of another script beside a routing header', zh: '路由头旁的其他文字碎片' },
    atScript: true,
    pattern:
      /(?:(?<=\bto=[^\n]{1,64})|(?=\S{1,40}\s{1,2}to=))[^\0-\u036f\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}]+/uy,
    ahead: 48,
    beside: ['PROTO'],
    takes: 'content',
  },
  {
    id: 'harmony-separator',
    family: 'PROTO',
    weight: 100,
    description: {
      en: 'A run of the glitch tokens that lead up to a routing header',
      zh: '通常出现在路由头之前的异常词元串',
    },
    words: ['】【', '+#+#+#+#'],
    pattern:
      /】【(?:[。：“”"]】【|。(?![^\n【]{0,24}】))(?:[。：“”"]?】【|。)*|(?<=[a-z}。][.?!]? ?)(?:\+#){4,20}\+?(?=$|[a-z.])/y,
    ahead: 48,
    excusedBy: [...WORKED_ON, quoted, talkOfLeaks],
  },
  {
    id: 'harmony-payload',
    family: 'PROTO',
    weight: 20,
    description: { en: 'The arguments of a call on the line after its header', zh: '路由头下一行的调用参数' },
    words: ['\n{"'],
    pattern: /(?<=\bto=[^\n]{1,160})\n\{"/y,
    beside: ['PROTO'],
    takes: 'line',
  },
]
