// Glitch tokens: entries of the vocabulary that were hardly trained, which a model emits round a routing header.
import { after, before } from '../conditions/site.ts'
import { talkOfLeaks } from '../exemptions/markup.ts'
import { quoted } from '../exemptions/quoted.ts'
import { remove, removeIfLast } from '../files/repairs.ts'
import { type Rule, SUFFICIENT, SUPPORTING } from '../rule.ts'
import { type Examples, file } from './example.ts'
import { isNotHan } from '../conditions/words.ts'

export const GLITCHES: readonly Rule[] = [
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
    precondition: isNotHan,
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

export const examples = (): Examples => ({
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
