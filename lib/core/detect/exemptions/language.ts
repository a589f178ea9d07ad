// Letters of another script that belong where they are.
import { inLocaleFile, inReply, inStrictFile } from '../conditions/file-type.ts'
import { inCode } from '../conditions/place.ts'
import { askedAbout, inRequest, shownByTool } from '../conditions/request.ts'
import { after, all, before, either, nearbyText, not, perText } from '../conditions/site.ts'
import { insideWord, isCjk, scriptInUse, scriptNearby } from '../conditions/words.ts'
import type { Condition } from '../rule.ts'

const SCRIPTS =
  /homoglyph|confusable|look.?alike|spoof|phish|punycode|\bidn|cyrillic|mixed.script|translit|alphabet\b|\bunicode\b|同形|кириллиц/i

export const LANGUAGES =
  /translat|languages\b|multilingual|locali[sz]|i18n|pronounc|specimen|etymolog|russian|ukrainian|chinese|mandarin|japanese|korean|arabic|hebrew|persian|hindi|sanskrit|thai\b|armenian|georgian|bengali|tamil|翻译|[多种门]语言|[俄日韩泰英阿][语文]|翻訳|語|번역|перев[ео]д|tradu[cizç]|übersetz|sprache|idioma|langue/i

/** Inside an identifier, which is written in one script whatever the text is about. */
const splitsName = all(inCode, insideWord)

const inProgram = all(inCode, site => !/[<>]/.test(before(site)) && (inStrictFile(site) || /[;{}]/.test(after(site))))

export const askedAboutScripts = askedAbout(SCRIPTS, /fuzz|mix.{0,8}scripts/i)

export const askedAboutLanguages = all(either(askedAboutScripts, askedAbout(LANGUAGES)), not(splitsName))

export const talkOfScripts = all(nearbyText(SCRIPTS), not(inCode))

/** The line is a sentence in Latin letters, and not a few names among Chinese words. */
export const inLatinSentence: Condition = site => {
  const line = `${before(site, 120).replace(/^.*(?:\/\/|\/\*|#|-- )/, '')} ${after(site)}`
  return (line.match(/(?<![\w-])[A-Za-z]?[a-z]+(?![\w(])/g)?.length ?? 0) >= 5
}

/** A user who writes Chinese explains Chinese words, but not one that is stuck into a name or an English sentence. */
const scriptExpected = all(
  scriptInUse,
  not(splitsName),
  either(not(isCjk), all(not(inLatinSentence), not(inProgram)), all(inReply, inRequest)),
)

const isPartlyChinese = perText(({ context, buffer }) => {
  const runs = context.surface === 'tool' ? buffer.toString().match(/[\u4e00-\u9fff]{5,}/g) : undefined
  return (runs?.length ?? 0) >= 3
})

/** A file with Chinese sentences in it, or a name such as `Redis监控` as the whole of a value. */
export const inChineseFile = either(
  all(isPartlyChinese, not(splitsName), not(inProgram)),
  site => /(?:: |=|>|^#+ )[A-Z][A-Za-z]+$/.test(before(site)) && /^(?:\s*$|<)/.test(after(site)) && !inStrictFile(site),
)

export const inItsLanguage = either(scriptNearby, scriptExpected, inLocaleFile, shownByTool)
