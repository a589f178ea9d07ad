// Lines that may stand in for something: a comment in place of code, or a mask in place of a value.
import { oneOf } from '../text/patterns.ts'
import type { Span } from '../text/span.ts'
import { syntaxOf } from './conditions/file-type.ts'
import { linesRound, textIn } from './files/lines.ts'

/** A line that holds no code of its own: a comment, a note in brackets, or an empty body with a comment. */
export interface Remark {
  readonly words: string
  /** It has the shape of a gap: it starts with dots, or is in brackets. */
  readonly isGap: boolean
  /** It shares its line with code. */
  readonly isInline: boolean
}

/** A whole line that is a comment, in any common language. The group is its text. */
const COMMENT =
  /^(?:\{?\/\*+|\/\/+|\*(?=[ /])|<!--|#+(?!\w*[[!(]|include|define|if|e[ln]|pragma|undef)|--(?= )|;+(?= )|%(?= )|"""(?=.*"""$)|'''(?=.*'''$))(.*?)(?:\*+\/\}?|-->|"""|''')?$/
/** An empty body with a comment or dots in it, such as `pass  # ...` or `f() { ... }`. */
const INLINE =
  /^(?:(?:pass|\.{3}|return(?: \w+)?;?)\s+(?:#|\/\/)(.*)|.*[{([]\s*(?:\/\*(.*)\*\/|(\.{3}|…))\s*[})\]]+[;,]?|.*>\s*(?:<!--|\{\/\*)(.*)(?:-->|\*\/\})\s*<\/\w+>)$/
const BRACKETED = /^[*_]{0,2}(?:[[(（【]([^[\]()]*)[\])）】]|<((?:\w+ ){2}[^<>=]*)>)[*_]{0,2}$/
const PHRASE = /^[.… ]*(?:(?:[A-Za-z]+ ){2}[A-Za-z .…]+|[\u4e00-\u9fff.…，]+)$/
/** In a document, a short sentence that says only this is a remark too. */
const REST_IS_SAME =
  /^[*_> ]*(?:(?:the )?(?:rest|remain\w+)\b[\w ]{0,32}(?:unchanged|the same|as before|omitted)|(?:其[余他它]|以下|后续)[\u4e00-\u9fff]{0,6}(?:不变|省略|同上|略))[.。*_ ]*$/i
const DOTS = /^(?:\.{3}(?![\w$[({])|…|\.{3}\w+ \w+ )/

export function remarkIn(line: string, isProse: boolean): Remark | undefined {
  if (line.length > 200) return undefined
  const comment = isProse && !line.startsWith('<!--') ? undefined : COMMENT.exec(line)?.[1]
  const inline = comment === undefined && !isProse ? INLINE.exec(line)?.slice(1).join('') : undefined
  const said = (comment ?? inline ?? line).trim()
  const bracketed = BRACKETED.exec(said)?.slice(1).join('')
  // In code, brackets hold a list or an expression, unless they hold a phrase.
  const isNote = bracketed !== undefined && (isProse || PHRASE.test(bracketed))
  if (comment === undefined && inline === undefined && !isNote && !DOTS.test(said) && !REST_IS_SAME.test(said))
    return undefined
  return {
    words: bracketed ?? said,
    isGap: bracketed !== undefined || /^(?:\.{3}|…)/.test(said),
    isInline: inline !== undefined,
  }
}

// A placeholder is a whole sentence about the file's own text. The patterns below are anchored, because the same words
// inside a longer sentence describe what the program does ("the original error is kept").

/** Names for a part of a file. */
const PART = `${oneOf(`
  code file implementation impl content logic class component section method function import export route item row style
  test rule field prop propert(?:y|ie) handler definition declaration config(?:uration)? setting case endpoint helper
  hook line part body script module program document text chapter entr(?:y|ie) member variable constant type interface
  getter setter constructor markup template html css jsx ui page form detail stuff setup boilerplate`)}(?:e?s)?`
const PART_ZH = oneOf(`
  代码 程式碼 (?<![执运进并就])行 内容 部分 逻辑 方法 函数 实现 样式 配置 配置项 字段 路由 测试 用例 导入 定义 组件 属性 接口 章节 文件 常量 变量 模板 正文`)

/** Words that point at what the file had. */
const REST = oneOf('rest remainder remaining existing previous original other earlier prior everything all more')
const REST_ZH = oneOf('其[余餘他它] 剩[余下] 余下 原[有来先本始] [现已]有 之前 [前后上下]面 后续 以[上下]')

const AS_BEFORE = oneOf(`
  like_before as_(?:before|above|previously|is) as_(?:it|they)_(?:was|were|is|are|stands?)(?:_before)?
  as_you_ha(?:d|ve)_(?:it|them) as_(?:in_)?(?:the_|your_)?(?:original|previous|existing)(?:_\\w+)?`)
const IS_SAME = oneOf(`
  unchanged unmodified untouched intact as-is kept preserved retained (?:the_)?same identical not_(?:modified|changed)
  (?:needs?_|ha(?:s|ve)_)?no_changes?(?:_needed|_required)? ${AS_BEFORE.replaceAll(' ', '_')}`)
const IS_LEFT_OUT = oneOf('omitted elided snip(?:ped)? truncated not_(?:shown|repeated) left_out abbreviated')
const IS_SAME_ZH = oneOf(`
  不[变變] 不用[改动] 原样 照旧 同上 同前 如前 省略 (?<![策忽战侵简粗概])略去? 从略 [与和同跟](?:之前|原来|原先|上面|以前|原文件?|原代码)的?(?:完全|保持)?(?:相同|一样|一致)
  [未无不没][做有需用作]?(?:任何)?(?:修改|改动|变化|变动) 不再(?:重复|赘述|列出)`)

/** "<subject> remains unchanged", "<subject> omitted". The group is the subject. */
const STATEMENT = new RegExp(
  `^(.*?)(?:\\b(?:is|are|remains?|stays?|kept|left|exactly|all|continues?) )*\\b(?:${IS_SAME}|${IS_LEFT_OUT})(?: ${AS_BEFORE}| (?:from|to) (?:the )?(?:before|original|previous)(?: \\w+)?| here| below| above| (?:for|to save) (?:clarity|length|space|readability))?$` +
    `|^(?:(?:skipping )?(?:unchanged|unmodified|omitted|elided):?|no changes?(?: needed)? (?:to|for|in)) (.+)$` +
    `|^(.*?)[均都请]?(?:保持|维持|此处|已)?${IS_SAME_ZH}(?:即可)?$`,
  'i',
)

/** "rest of the code", "keep existing methods here". */
const POINTER = new RegExp(
  `^(?:(?:keep|add|insert|paste|include|copy|continue with|todo:|and(?: so on for)?) )?(?:(?:the|your|all) )*(?:${REST}(?: of)?(?: the| your)? (?:(?!is |are )[\\w/,.-]+ ){0,4}${PART}|rest|so on|etc)(?: (?:go(?:es)?|continues?|follows?|remains?|stays?|would go))?(?: here| below| above)?$` +
    `|^(?:保[留持]|这里是|此处[为是])?(?:${REST_ZH}.{0,16}|原)${PART_ZH}(?:在这里|在此处?)?$`,
  'i',
)

/** "Keep the header", "parse and merge go here". The group is the subject, which may be any words. */
const INSTRUCTION =
  /^(?:keep|retain|leave|re-?insert) (?:the |your |all )*(.+?)(?: here| as is| in place)?$|^(.+) (?:go(?:es)?|stays?|belongs?|continues?) here$|^保留(.+)$|^(.+)[写放]在(?:这里|此处)$/i

/** "Rest of the code is unchanged", whatever the sentence goes on to say. */
const OPENING = new RegExp(
  `^(?:the |all )*(?:rest of|remaining) (?:\\w+ ){0,3}${PART} (?:(?:is|are|remains?|stays?|exactly) )+(?:${IS_SAME}|${IS_LEFT_OUT})\\b`,
  'i',
)

const NAMES_PART = new RegExp(
  `\\b(?:${PART}|rest|everything (?:else|below|above))$|(?:${PART_ZH}|^${REST_ZH}的?|^此处|^这里)$|\\b${PART} (?:of|for|from|below|above)\\b`,
  'i',
)

const NAMES_REST = new RegExp(`\\b${REST}\\b|${REST_ZH}`, 'i')

/** Wordings that can mean nothing else, in any sentence. */
const UNMISTAKABLE =
  /(?:for|sake of) brevity|^no (?:other |further )?changes (?:below|above|here|to the rest)|^(?:此处|这里|以下|中间)省略|篇幅.*略|rest(?:o|e|ante) d\w+ c[oó]d|restlicher code|остальной код|(?:既存|残り)のコード|^変更なし|(?:기존|나머지) 코드/i

/** The remark explains where the code went, or is about what the program does. */
const EXPLAINS =
  /\b(?:removed|deleted|moved|migrated|extracted|replaced|handled|provided|imported|(?:defined|implemented|lives?) in|see|now|if|when|unless|because|so that|must|should|use)\b|^(?:verify|check|ensure|assert)\b|删除|移[除至到入]|迁移|[参详]见|由.+(?:提供|处理|负责)|如果|否则|(?<![规原])则|(?<![超定计实临])时|确[保认]|验证.*不变$/i

/** Dots before these words continue a sentence, and dots before a count shorten a list. */
const NOT_A_GAP =
  /^(?:and|but|or|then|so|yet|while|which|because|until|only|not?|with|unless|except|even|plus|to|it|we)\b|^[,;:)）+—]|^\d+ (?:more|other)(?! lines)|^(?:但|然后|而|并且?|或|再|所以|还有|等 ?\d|共)/i

/** What a file lost where a remark stands. */
export interface LostText {
  /** The functions, classes and headings that it defined. */
  readonly names: readonly string[]
  /** In lower case. */
  readonly text: string
}

/** Whether the subject names a function, a class or a heading that was lost. */
const namesLost = (subject: string, lost?: LostText): boolean =>
  lost?.names.some(name => subject.includes(name)) ?? true

/** Whether most words of the subject, in the singular, occur in what was lost. */
function describesLost(subject: string, lost?: LostText): boolean {
  const words = subject.toLowerCase().match(/\b(?!and\b|the\b)\w{3,}|[\u4e00-\u9fff]{2,}/g) ?? []
  return 2 * words.filter(word => lost?.text.includes(word.replace(/s$/, '')) ?? true).length > words.length
}

/** A subject with more words than this describes behaviour. A list of names counts as one word. */
const MAX_SUBJECT = 7

function wordingOfSentence(sentence: string, hasDots: boolean, lost?: LostText): 'plain' | 'hint' | undefined {
  if (UNMISTAKABLE.test(sentence)) return 'plain'
  if (sentence.length > 100 || EXPLAINS.test(sentence)) return undefined
  const subject = STATEMENT.exec(sentence)
    ?.slice(1)
    .join('')
    .replace(/[\s:,，：(（—-]+$|^keep\b ?/gi, '')
  if (subject !== undefined && subject.split(/(?<!,) /).length <= MAX_SUBJECT) {
    if (NAMES_PART.test(subject) && (hasDots || NAMES_REST.test(subject))) return 'plain'
    if (subject === '') return hasDots ? 'plain' : 'hint'
    if (namesLost(subject, lost)) return 'plain'
    if (hasDots && !NOT_A_GAP.test(subject)) return 'plain'
    if (NAMES_PART.test(subject)) return 'hint'
  }
  if (POINTER.test(sentence)) {
    if (hasDots || /^(?:the )?rest of|here$|^其余/i.test(sentence)) return 'plain'
    // "Other helpers" is as often a heading.
    return /^(?:other|more|all)\b|^其[他它]/i.test(sentence) ? undefined : 'hint'
  }
  const kept = INSTRUCTION.exec(sentence)?.slice(1).join('') ?? ''
  const keepsText = (NAMES_PART.test(kept) && NAMES_REST.test(kept)) || describesLost(kept, lost)
  if (keepsText && kept.split(' ').length <= MAX_SUBJECT) return 'hint'
  return sentence.startsWith('省略') && (hasDots || NAMES_PART.test(sentence)) ? 'plain' : undefined
}

/** Every wording above has one of these. Most comments have none, and need no closer look. */
const KEYWORDS =
  /\.{3}|…|change|modified|touched|intact|same|identical|\bas[ -]|omitted|elided|snip|truncated|shown|repeated|left out|abbreviated|brevity|rest|remain|existing|previous|original|earlier|prior|here|so on|etc|keep|retain|leave|insert|before|kept|preserved|[留里处略变原余已现前上下后改旧述列]|重复|остальной|變|変|コード|코드/i

/**
 * How clearly a remark is a placeholder, if it is one. `plain` wording says that content was left out or is as before.
 * A `hint` may also be a heading for what follows. Without `lost`, any subject is taken for lost text.
 */
export function wordingOf({ words, isGap }: Remark, lost?: LostText): 'plain' | 'hint' | undefined {
  if (!isGap && !KEYWORDS.test(words)) return undefined
  const bare = words.replace(/^[.…\s<[(（*_=─—-]+|[.。…\s>\]*_=─—-]+$/g, '')
  const hasDots = isGap || /(?:\.{3}|…)$/.test(words)
  // An aside in brackets may be either the placeholder or a list of what it stands for.
  const sentences = bare.split(/[.;] |[。；，]|\.{3}|…+| [-—–] |[(（)）]/).map(sentence => sentence.trim())
  const whole = bare.replace(/ ?[(（][^()（）]*[)）]?/g, '')
  if (OPENING.test(bare)) return 'plain'
  if (EXPLAINS.test(bare) && !UNMISTAKABLE.test(bare) && !wordingOfSentence(whole, hasDots, lost)) return undefined
  const [first = ''] = sentences
  const candidates = isGap ? [whole, ...sentences] : [whole, first]
  const found = candidates.map(sentence => sentence && wordingOfSentence(sentence, hasDots, lost))
  if (found.includes('plain')) return 'plain'
  const isShortGap = /^(?:\.{3}|…)/.test(words) && bare.split(' ').length <= 6 && !NOT_A_GAP.test(bare)
  if (isShortGap && (NAMES_REST.test(bare) || NAMES_PART.test(bare))) return 'plain'
  return isShortGap || found.includes('hint') ? 'hint' : undefined
}

/** What tools put in the place of a secret. A few characters of it may be left on either side. */
export const MASK =
  /\*{3,}|[•●]{3,}|(?<=\w-\w{0,8}|[="']\w{2,8})(?:\.{3}|…)(?=\w{0,6}["']?$)|[[<(]?\b(?:REDACTED|MASKED)\b(?:[:_ -][\w -]{1,32}(?=[\]>)]))?[\]>)]?|[[<](?:redacted|masked|hidden|FILTERED:\d+|已?(?:脱敏|隐藏))[\]>]|\b[xX]{6,}\b/

/** A quick search for the lines that are worth a closer look. */
const CANDIDATE =
  /(?:\/[/*]|#|<!--|\n\s{0,8}[[(（]) ?(?:\.\.\.|…|[^\n]{0,60}(?:unchanged|the same|rest of|existing|omitted|original|不变|省略|其余))|[=:] ?["']?[\w-]{0,12}(?:\*\*\*|\[?REDACTED)/gi

/** The lines of a file that would be findings if something had been lost there. Most files have none. */
export function standInsIn(text: string, file: string): Span[] {
  const isProse = syntaxOf({ surface: 'tool', file }) === 'prose'
  const spans: Span[] = []
  CANDIDATE.lastIndex = 0
  for (let found = CANDIDATE.exec(text); found; found = CANDIDATE.exec(text)) {
    const span = linesRound(text, { start: found.index + 1, end: found.index + 1 })
    const remark = remarkIn(textIn(text, span).trim(), isProse)
    if (remark ? wordingOf(remark) : !isProse && /^[=:]/.test(found[0])) spans.push(span)
    CANDIDATE.lastIndex = Math.max(span.end, CANDIDATE.lastIndex)
  }
  return spans
}
