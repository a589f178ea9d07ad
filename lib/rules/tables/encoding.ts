// Text that went through the wrong decoder.
import { inCodePage } from '../conditions/code-page.ts'
import { inRecording, inReply, inTemplateFile } from '../conditions/file-type.ts'
import {
  inCharacterClass,
  inCode,
  inComment,
  inData,
  inSearch,
  inString,
  quoted,
  quotedAlone,
} from '../conditions/place.ts'
import { after, before, all, context, either, not } from '../conditions/site.ts'
import { askedAbout, inReplaced, inRequest, shownByTool, inTestString, talkOf } from '../conditions/topic.ts'
import type { Rule } from '../rule.ts'

const FAULTS =
  /mojibake|garbled|latin.?1|125[12]|8859|\bgbk\b|shift.?jis|ftfy|double.?encod|replacement char|fffd|\bdecod|\bbpe\b|tokeni[sz]|sentencepiece|乱码|文字化け|кракозябр/i

const ABOUT_ENCODINGS = [
  inRequest,
  inReplaced,
  inRecording,
  inTemplateFile,
  inData,
  askedAbout('encodings', new RegExp(`${FAULTS.source}|encoding|charset|utf.?8|编码|кодировк`, 'i')),
  talkOf('encodings', FAULTS),
  quotedAlone,
  inCharacterClass,
  all('a quotation in a reply', inReply, either(quoted, shownByTool)),
  inTestString,
  inSearch,
  inCodePage,
]

/** A UTF-8 continuation byte, as Windows-1252 shows it. */
const TAIL = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]'

export const ENCODING_RULES: readonly Rule[] = [
  {
    id: 'replacement-character',
    family: 'ENCODING',
    weight: 100,
    description: { en: 'The replacement character in place of a letter or sign', zh: '取代了字母或符号的替换字符' },
    words: ['\ufffd'],
    pattern: /\ufffd{1,24}/y,
    ahead: 48,
    confirmedBy: [
      context('a letter beside it', site => /[\p{L}\p{M}]$/u.test(before(site, 1)) || /^\p{L}/u.test(after(site))),
      all('code or a comment', either(inCode, inComment), not(talkOf('characters', /char|byte|invalid|utf|unicode/i))),
      context('a run of them', site => site.end - site.start > 1),
    ],
    excusedBy: [
      ...ABOUT_ENCODINGS,
      context(
        'a string of a few characters',
        site => site.end - site.start < 3 && /["'].?$/.test(before(site, 2)) && /^.{0,2}["']/.test(after(site)),
      ),
      context('a string of nothing else', site => /(["'])\ufffd*\1$/.test(before(site, 24) + after(site).charAt(0))),
    ],
  },
  {
    id: 'mojibake',
    family: 'ENCODING',
    weight: 100,
    description: { en: 'UTF-8 that was read in another encoding', zh: '按其他编码误读的 UTF-8 文本' },
    units: /[ÂÃÄÅÐÑØÙâ-êëìíïð锟锛銆鈥縺繧繝\uffc0-\uffff]/,
    words: ['Рџ', 'Рѕ', 'Рµ', 'Рё', 'Р°', 'С‚', 'СЂ', 'вЂ', 'ΓÇ', 'Γö', 'Γå', 'Γ£', '≡ƒ', '‚Ä', '√'],
    pattern: new RegExp(
      [
        // A capital Ã or Â is a letter too, but not after a small one, nor before a sign.
        `(?:(?<=[a-z])[ÂÃÄÅ]${TAIL}|Ã[\\xa1-\\xaa\\xac-\\xb3\\xb5-\\xba\\xbc-\\xbf]|Â[£©®°±·])(?:[ÂÃ]${TAIL}){0,8}`,
        `â[€„†”•–œš]${TAIL}|ï¿½|ï»¿|ï¼${TAIL}|ðŸ${TAIL}{0,2}|(?:[ÐÑØÙ]${TAIL}){2,20}|(?:[ã-í]${TAIL}{2}){2,14}`,
        '锟斤拷|[锛銆鈥](?=[\\p{sc=Han}?])(?<![石铁木]锛)(?!子|激光|元素)\\p{sc=Han}?|(?:[縺繧繝][^\\s]){2,20}',
        '(?:[РС][°±µ¶·ёѕїЅЂЃѓ‚…†‡€џєј»]){3,20}|вЂ[™“”њќ]',
        // A byte that was taken for a negative number.
        '(?<=[a-z])[\\uffc0-\\uffe4\\uffe7-\\ufffc]{1,4}(?=[a-z])',
        // As the Windows console and the old Mac show it.
        'Γ[Çöå£][^\\s]|≡ƒ[^\\s]{2}|‚Ä[ôúùîì¶]|(?<=[a-z]{2})√[©®°±≥º∂§ß†]',
      ].join('|'),
      'uy',
    ),
    ahead: 96,
    excusedBy: ABOUT_ENCODINGS,
  },
  {
    id: 'tokenizer-bytes',
    family: 'ENCODING',
    weight: 100,
    description: { en: "A tokenizer's own spelling of spaces and bytes", zh: '分词器内部表示空格和字节的写法' },
    units: /[\u0100-\u0120▁]/,
    words: ['<0x'],
    pattern:
      /(?<=[a-z.,:;!?)])(?:Ġ+(?=\P{Lu}|.[a-z])|Ċ+(?![a-z]))|Ċ{2,}|(?<=[a-z])▁(?=[a-z]+▁[a-z]+▁)|(?<=▁[a-z]+▁[a-z]+▁?[a-z]*)▁(?=[a-z])|([\u0100-\u0120])\1{3,40}|(?:<0x[89A-F][\dA-F]>){2,8}/uy,
    ahead: 48,
    excusedBy: [...ABOUT_ENCODINGS, inString, context('a special token', site => /[|｜][\w▁]*$/.test(before(site)))],
  },
]
