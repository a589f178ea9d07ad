// Text that went through the wrong decoder.
import { inReply } from '../conditions/file-type.ts'
import { inCode, inComment, inString, quotedAlone } from '../conditions/place.ts'
import { shownByTool } from '../conditions/request.ts'
import { after, all, before, either, hitIs, nearbyText, not } from '../conditions/site.ts'
import { discussing, inCodePage, onPurpose, requesting } from '../exemptions/data.ts'
import { quoted } from '../exemptions/quoted.ts'
import { type Condition, matchAt, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Example, type Examples, file } from './example.ts'

const FAULTS =
  /mojibake|garbled|latin.?1|(?:windows|cp).?125\d|8859|\bgbk\b|shift.?jis|ftfy|double.?encod|replacement char|fffd|\bbpe\b|tokeni[sz]er|sentencepiece|乱码|文字化け|кракозябр/i

const ABOUT_ENCODINGS = {
  // A table of fixes quotes short scraps. A whole quoted word that was read as GBK is damage, so it is not exempt.
  quoted: either(all(quotedAlone, not(hitIs(/^(?!锟斤拷)[一-鿿].{2}/))), all(inReply, either(quoted, shownByTool))),
  requested: requesting(FAULTS, /encoding|charset|utf.?8|(?:字符|文件)编码|кодировк/i),
  data: either(onPurpose, inCodePage),
  discussed: discussing(FAULTS),
}

const besideLetter: Condition = site => /[\p{L}\p{M}]$/u.test(before(site, 1)) || /^\p{L}/u.test(after(site))

/** A string that holds little else names the character on purpose. */
const isShortString: Condition = site =>
  (site.end - site.start < 3 && /["'].?$/.test(before(site, 2)) && /^.{0,2}["']/.test(after(site))) ||
  /(["'])\ufffd*\1$/.test(before(site, 24) + after(site).charAt(0))

/**
 * A code page table has long unbroken runs of them for unassigned bytes. Damaged text keeps its blanks and
 * punctuation.
 */
const fillsCodePage: Condition = ({ view }) => /\ufffd{96}/.test(view)

/** A UTF-8 continuation byte, as Windows-1252 shows it. */
const TAIL = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]'

/** Runs `make` at the first call and keeps its result. The GBK tables are decoded only if a text needs them. */
function once<T extends object>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

/** The GBK characters whose first and second bytes are in these ranges. */
function gbkCharacters(first: readonly [number, number], second: readonly [number, number]): string {
  const bytes: number[] = []
  for (let lead = first[0]; lead <= first[1]; lead++)
    for (let trail = second[0]; trail <= second[1]; trail++) bytes.push(lead, trail)
  try {
    return new TextDecoder('gbk').decode(Uint8Array.from(bytes)).replace(/[\0-\x7f\ufffd]/g, '')
  } catch {
    // This runtime was built without the encoding.
    return ''
  }
}

/**
 * Two Han characters are six bytes of UTF-8, each a lead byte and two continuation bytes. GBK reads them as three
 * characters from three small classes, which real Chinese almost never has in this order.
 */
const readAsGbk = once(() => {
  const [lead, continuation] = [
    [0xe4, 0xe9],
    [0x81, 0xbf],
  ] as const
  const first = gbkCharacters(lead, [0x80, 0xbf])
  const three = `[${first}][${gbkCharacters(continuation, lead)}][${gbkCharacters(continuation, [0x80, 0xbf])}]`
  // A last, odd byte becomes `?`. Three characters could be a rare name, so they count only with no other Han round
  // them.
  return {
    // 浏 is the only everyday character of its class, and a reply would be held back at each one.
    triggers: first.replace('浏', ''),
    pattern: `(?:${three})(?:(?:${three}){1,20}[${first}]?|[${first}][?\\ufffd]|(?<![一-鿿].{3})(?![一-鿿]))`,
  }
})

const MOJIBAKE_START = /[ÂÃÄÅÐÑØÙâ-êëìíïð锟锛銆鈥縺繧繝\uffc0-\uffff]/

const mojibake = once(
  () =>
    new RegExp(
      [
        // A capital Ã or Â is a letter too, but not after a small one, nor before a sign.
        `(?:(?<=[a-z])[ÂÃÄÅ]${TAIL}|Ã[\\xa1-\\xaa\\xac-\\xb3\\xb5-\\xba\\xbc-\\xbf]|Â[£©®°±·])(?:[ÂÃ]${TAIL}){0,8}`,
        `â[€„†”•–œš]${TAIL}|ï¿½|ï»¿|ï¼${TAIL}|ðŸ${TAIL}{0,2}|(?:[ÐÑØÙ]${TAIL}){2,20}|(?:[ã-í]${TAIL}{2}){2,14}`,
        '锟斤拷|[锛銆鈥](?=[\\p{sc=Han}?])(?<![石铁木]锛)(?!子|激光|元素)\\p{sc=Han}?|(?:[縺繧繝][^\\s]){2,20}',
        readAsGbk().pattern,
        '(?:[РС][°±µ¶·ёѕїЅЂЃѓ‚…†‡€џєј»]){3,20}|вЂ[™“”њќ]',
        // A byte that was sign-extended to 16 bits.
        '(?<=[a-z])[\\uffc0-\\uffe4\\uffe7-\\ufffc]{1,4}(?=[a-z])',
        // As the Windows console and the old Mac show it.
        'Γ[Çöå£][^\\s]|≡ƒ[^\\s]{2}|‚Ä[ôúùîì¶]|(?<=[a-z]{2})√[©®°±≥º∂§ß†]',
      ].join('|'),
      'uy',
    ),
)

/** One near miss for each exemption. */
const aboutEncodings = (text: string): (string | Example)[] => [
  `It shows \`${text}\`.`,
  asked('Why is it garbled?', text),
  file('a.test.js', `repair("a ${text} b")`),
  `Mojibake: ${text}`,
]

export const ENCODING: readonly Rule[] = [
  {
    id: 'replacement-character',
    family: 'ENCODING',
    weight: SUFFICIENT,
    description: { en: 'The replacement character in place of a letter or sign', zh: '取代了字母或符号的替换字符' },
    words: ['\ufffd'],
    pattern: /\ufffd{1,24}/y,
    lookahead: 48,
    confirmedBy: either(
      besideLetter,
      all(either(inCode, inComment), not(nearbyText(/char|byte|invalid|utf|unicode/i))),
      site => site.end - site.start > 1,
    ),
    exemptions: { ...ABOUT_ENCODINGS, convention: either(isShortString, fillsCodePage) },
  },
  {
    id: 'mojibake',
    family: 'ENCODING',
    weight: SUFFICIENT,
    description: { en: 'UTF-8 that was read in another encoding', zh: '按其他编码误读的 UTF-8 文本' },
    characters: {
      test: character =>
        MOJIBAKE_START.test(character) || (character >= '一' && readAsGbk().triggers.includes(character)),
    },
    words: ['Рџ', 'Рѕ', 'Рµ', 'Рё', 'Р°', 'С‚', 'СЂ', 'вЂ', 'ΓÇ', 'Γö', 'Γå', 'Γ£', '≡ƒ', '‚Ä', '√'],
    pattern: (view, trigger) => matchAt(mojibake(), view, trigger),
    lookahead: 96,
    exemptions: ABOUT_ENCODINGS,
  },
  {
    id: 'tokenizer-bytes',
    family: 'ENCODING',
    weight: SUFFICIENT,
    description: { en: "A tokenizer's own spelling of spaces and bytes", zh: '分词器内部表示空格和字节的写法' },
    characters: /[\u0100-\u0120▁]/,
    words: ['<0x'],
    pattern:
      /(?<=[a-z.,:;!?)])(?:Ġ+(?=\P{Lu}|.[a-z])|Ċ+(?![a-z]))|Ċ{2,}|(?<=[a-z])▁(?=[a-z]+▁[a-z]+▁)|(?<=▁[a-z]+▁[a-z]+▁?[a-z]*)▁(?=[a-z])|([\u0100-\u0120])\1{3,40}|(?:<0x[89A-F][\dA-F]>){2,8}/uy,
    lookahead: 48,
    exemptions: {
      ...ABOUT_ENCODINGS,
      quoted: either(ABOUT_ENCODINGS.quoted, inString),
      convention: site => /[|｜][\w▁]*$/.test(before(site)),
    },
  },
]

export const examples = (): Examples => ({
  'replacement-character': {
    hits: [
      file('a.md', 'Gr\ufffd\ufffde'),
      file('a.c', '/* Copyright \ufffd 2019 */'),
      file('a.md', '请先安装依赖然后重新启动服务并检查日志里有没\ufffd\ufffd新的错误信息'),
      file('a.py', 'rows = json.decode(raw)  # Gr\ufffd\ufffde'),
    ],
    misses: [
      file('a.js', 'text.includes("\ufffd")'),
      file('a.js', 'out += "\ufffd\ufffd\ufffd\ufffd"'),
      'It shows \ufffd there.',
      file('a.js', 'page = "Œ\ufffd\ufffdŸ¡¢£¤¥¦§¨©ª«¬®¯°±²³´µ¶"'),
      ...aboutEncodings('Gr\ufffd\ufffde'),
      file('a.js', 'const odd = "a\ufffd"'),
    ],
  },
  mojibake: {
    hits: [
      'It doesnâ€™t.',
      file('a.js', 'label("operaÃ§Ã£o")'),
      'failed ΓÇö see',
      file('a.js', 'label = "鎻愪氦琛ㄥ崟"'),
      'Gr\ufff6\uffdfe',
    ],
    misses: [
      'NÃO, “IRMÃ”',
      asked('Why is it garbled?', 'It reads cafÃ© now.'),
      'x = √2',
      '浣熊在涓涓细流边，婵娟在看璇玑图。',
      file('a.json', '["dc40", "酠鈁鈊鈥鈃鈚鈦鈏鈌鈀鈒釿釽鈆鈄鈧鈂鈜鈤鈙鈗鈅鈖"]'),
      ...aboutEncodings('cafÃ©'),
    ],
  },
  'tokenizer-bytes': {
    hits: ['TheĠloopĠends.ĊĊ', 'a <0xEA><0xBB><0x90>'],
    misses: [
      "il-Ġimgħa f'Ġunju. Ċempel",
      '▁▂▃▄',
      ...aboutEncodings('TheĠloop'),
      'The token <｜tool▁call▁begin▁here｜> opens it.',
      file('merges.txt', 'inĠthe'),
    ],
  },
})
