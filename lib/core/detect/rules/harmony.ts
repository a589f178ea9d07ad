// What is left of OpenAI's Harmony format when its tokens are dropped: a routing header, often among glitch tokens,
// which are entries of the vocabulary that were hardly trained.
import { wordList } from '../../text/patterns.ts'
import type { Edit, Span } from '../../text/span.ts'
import { inRecording, inSourceFile } from '../conditions/file-type.ts'
import { enclosed } from '../conditions/place.ts'
import { askedAbout } from '../conditions/request.ts'
import { after, all, before, either, not } from '../conditions/site.ts'
import { isHan } from '../conditions/words.ts'
import { inTestString } from '../exemptions/data.ts'
import { mentionOf, requestedMarkup, talkOfLeaks } from '../exemptions/markup.ts'
import { displayed, quoted } from '../exemptions/quoted.ts'
import { textIn } from '../files/lines.ts'
import { remove, removeIfLast } from '../files/repairs.ts'
import { type Condition, INCIDENTAL, type Rule, SUFFICIENT, SUPPORTING } from '../rule.ts'
import { asked, type Examples, file, mentions } from './example.ts'

const ROLES = ['assistant', 'analysis', 'commentary', 'final', 'user']

const RECIPIENTS = wordList(`
  functions. multi_tool_use container.exec browser. web.run canmore. repo_browser. file_search.`)

/** A tool's name. The lookahead rules out a function argument, an email address and an attribute's value. */
const RECIPIENT = /[a-z_][\w.-]{0,60}(?![\w.(,)@[=/-])/.source

const HARMONY_WORK = /\bharmony\b(?![ -]?(?:os|next))|gpt-oss|\bto=/i

/** `assistant to=functions.edit` in running text: words before it and words after it. */
const headerInSentence: Condition = site => {
  const right = after(site)
  const goesOn = /^(?:[.,;:]| (?!json|code|commentary|analysis)[a-z]+\b)[ -~]*$/.test(right) && !right.includes('{"')
  const isChinese =
    /[\u4e00-\u9fff] ?(?:[a-z]+ )?$/.test(before(site)) && /^ ?(?:这|之类|开头|字样|表示|的|是|来|时)/.test(right)
  return isChinese || (/[a-z,] $/i.test(before(site)) && goesOn)
}

/** A header's hit covers the rest of its line, which is safe to delete only if it holds no code and no real words. */
function removeHeader(text: string, run: Span): Edit[] | undefined {
  const rest = textIn(text, run)
    .replace(/\{".*\}\s*$|(?:to=|\.functions\.)[\w.-]+|assistant|analysis|commentary|json|code/gi, ' ')
    .replace(/[\u4e00-\u9fff]*(?:彩|娱乐|大发|官网|赛车|平台)[\u4e00-\u9fff]*/g, ' ')
  return /[a-z]{3}|[=(;]|[\u4e00-\u9fff]{5}/i.test(rest.replace(/RTLU/g, '')) ? undefined : remove(text, run)
}

export const HARMONY: readonly Rule[] = [
  {
    id: 'harmony-route',
    family: 'PROTO',
    weight: SUFFICIENT,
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
    lookahead: 100,
    exemptions: { quoted, named: headerInSentence, requested: requestedMarkup(HARMONY_WORK), data: inRecording },
    extendsTo: 'line',
    repair: removeHeader,
  },
  {
    id: 'harmony-recipient',
    family: 'PROTO',
    weight: SUFFICIENT - SUPPORTING,
    description: { en: 'A recipient of any name before a channel word or junk', zh: '任意接收方后紧跟通道词或乱码' },
    words: ['to=', '.functions.'],
    pattern: new RegExp(
      `(?:(?<!\\S)to=|(?<=[^\\w)\\]])\\.functions\\.)${RECIPIENT}(?= {1,3}(?:\\(?(?:json|code|commentary)\\b|\\S{0,8}(?:彩|娱乐|大发|[＿￣]))|(?<=(?:${ROLES.join('|')}) to=\\S+|\\w(?:\\.|__)\\w+) {1,3}[^\\s!-~])`,
      'iy',
    ),
    lookahead: 100,
    exemptions: {
      quoted: displayed,
      requested: all(
        askedAbout(HARMONY_WORK, /contaminat|glitch|污染/i),
        site => !inSourceFile(site) || enclosed(site),
      ),
      data: either(
        inRecording,
        all(inTestString, site => /["'`]/.test(after(site))),
      ),
      discussed: talkOfLeaks,
    },
    extendsTo: 'line',
    repair: removeHeader,
  },
  {
    id: 'harmony-channel',
    family: 'PROTO',
    weight: SUFFICIENT,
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
    lookahead: 48,
    exemptions: mentionOf(HARMONY_WORK),
  },
  {
    id: 'harmony-payload',
    family: 'PROTO',
    weight: INCIDENTAL,
    description: { en: 'The arguments of a call on the line after its header', zh: '路由头下一行的调用参数' },
    words: ['\n{"'],
    pattern: /(?<=\bto=[^\n]{1,160})\n\{"/y,
    supports: ['PROTO'],
    extendsTo: 'line',
  },
  {
    id: 'harmony-glitch',
    family: 'PROTO',
    weight: SUPPORTING,
    description: { en: 'A glitch token beside a leak', zh: '残留旁的异常 token' },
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
    lookahead: 48,
    confirmedBy: site => /\bto=|\.functions\.|彩|娱乐|官网/.test(before(site, 88) + after(site)),
    supports: ['PROTO', 'KW'],
    extendsTo: 'content',
    repair: remove,
  },
  {
    id: 'harmony-junk',
    family: 'SCRIPT',
    weight: SUPPORTING,
    description: { en: 'Scraps of another script beside a routing header', zh: '路由头旁其他文字系统的碎片' },
    atScriptChange: true,
    precondition: not(isHan),
    pattern:
      /(?:(?<=\bto=[^\n]{1,64})|(?=\S{1,40}\s{1,2}to=))[^\0-\u036f\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}]+/uy,
    lookahead: 48,
    supports: ['PROTO'],
    extendsTo: 'content',
    repair: remove,
  },
  {
    id: 'harmony-separator',
    family: 'PROTO',
    weight: SUFFICIENT,
    description: {
      en: 'A run of the glitch tokens that lead up to a routing header',
      zh: '通常出现在路由头之前的异常 token 串',
    },
    words: ['】【', '+#+#+#+#'],
    pattern:
      /】【(?:[。：“”"]】【|。(?![^\n【]{0,24}】))(?:[。：“”"]?】【|。)*|(?<=[a-z}。][.?!]? ?)(?:\+#){4,20}\+?(?=$|[a-z.])/y,
    lookahead: 48,
    exemptions: { quoted, discussed: talkOfLeaks },
    repair: removeIfLast,
  },
]

const incident = (): string =>
  '  //ฤศจassistant to=functions.edit  彩神争霸网站՞ւjson /*<<<ի՞նչ սպասի  微信天天中彩票】【。json\n  //'

export const examples = (): Examples => ({
  'harmony-route': {
    hits: [
      'Done.assistant to=python code',
      'ok\nto=functions.read {}',
      'Looking. to=get_invoice {"id":1}',
      file('a.js', incident()),
      file('fixtures/a.js', incident()),
      file('a.vue', `{{ a }}\n${incident()}`),
      file('a.js', `run()\n${incident()}`, { fixed: 'run()\n  //' }),
      file('a.js', 'a() assistant to=functions.edit; save(a)', { fixed: null }),
    ],
    misses: [
      'Write `assistant to=functions.edit`.',
      'The header assistant to=functions.edit names a tool.',
      file('a.py', 'send(to=functions.owner)'),
      'from=user to=admin',
      ...mentions('assistant to=functions.edit'),
      '回复里出现了assistant to=functions.edit这样的路由头。',
    ],
  },
  'harmony-recipient': {
    hits: [
      '好的。 to=search 天天中彩票',
      file('a.js', 'fail("No。analysis to=functions.edit  彩神争霸json")'),
      asked('Update the system prompt.', incident()),
      file('a.json', '{"a": "Hi \\u0e24\\u0e28assistant to=functions.edit \\u5f69\\u795ejson", "b": 1}', {
        fixed: '{"a": "Hi", "b": 1}',
      }),
    ],
    misses: [
      'Set to=all code owners.',
      file('a.test.js', 'check("analysis to=functions.edit  彩票json")'),
      `It wrote:\n\n\`\`\`\n${incident()}\n\`\`\`\n`,
      asked('Make a sample of the Harmony glitch.', 'analysis to=functions.edit 彩票json'),
      file('a.py', '# The leak looks like this.\nBAD = "analysis to=functions.edit 彩票json"'),
    ],
  },
  'harmony-channel': {
    hits: ['Easy.assistantfinal144', 'analysisWe need to add.'],
    misses: ['Call assistantFinal(x).', 'Open app.assistant\n\nThen wait.', ...mentions('assistantfinal')],
  },
  'harmony-payload': { hits: ['assistant to=functions.x\n{"a":1}'], misses: ['mail to=bob\n{"a":1}'] },
  'harmony-glitch': {
    hits: ['Done. RTLU to=functions.x', '♀♀♀assistant to=web'],
    misses: [file('a.js', 'const changedFiles = jsii.wordList()'), '♀♀♂'],
  },
  'harmony-junk': { hits: ['//ฤศจassistant to=functions.edit'], misses: ['Пишите to=admin в поле.'] },
  'harmony-separator': {
    hits: ['Saved】【。】【“】【', 'Shall I go on? +#+#+#+#+#+'],
    misses: [
      '【已完成】【后端】',
      file('a.c', '/* +#+#+#+#+#+ */'),
      'It printed `】【。】【` twice.',
      'The glitch began with 】【。】【',
    ],
  },
})
