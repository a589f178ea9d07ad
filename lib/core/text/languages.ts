// People name a language, and Track A needs its scripts. Both come from the Unicode locale data in the runtime.
import { canonicalScript } from './script-aliases.ts'

/** Codes that stand for several scripts, or for a style of one. */
const COMPOSITE: Readonly<Record<string, readonly string[]>> = {
  Jpan: ['Han', 'Hiragana', 'Katakana'],
  Kore: ['Hangul', 'Han'],
  Hans: ['Han'],
  Hant: ['Han'],
  Aran: ['Arabic'],
}

/** Everyday names that the locale data lacks. */
const ALSO_CALLED = {
  Farsi: 'fa',
  Mandarin: 'zh',
  Cantonese: 'yue',
  Bengali: 'bn',
  汉语: 'zh',
  朝鲜语: 'ko',
  韩国语: 'ko',
  俄罗斯语: 'ru',
  Kanji: 'zh',
  Hanzi: 'zh',
  Hanja: 'zh',
  Kana: 'ja',
  假名: 'ja',
  日本语: 'ja',
}

/** Variants that have names of their own, such as 简体中文 and Brazilian Portuguese. */
const VARIANTS = ['zh-Hans', 'zh-Hant', 'pt-BR', 'en-US', 'en-GB']

/** 日语, 日文 and 西里尔字母 differ from other names for the same thing only in these endings. */
const loose = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace(/(?<=.)(?:[语語文字]|字母|文字)$/, '')

function scriptsOfCode(code: string): readonly string[] {
  return COMPOSITE[code] ?? [canonicalScript(code) ?? []].flat()
}

function* names(): Generator<[name: string | undefined, scripts: readonly string[]]> {
  const naming = (type: 'language' | 'script', locales: string[]): Intl.DisplayNames[] =>
    locales.map(locale => new Intl.DisplayNames(locale, { type, fallback: 'none' }))
  const scriptsOf = (language: string): readonly string[] =>
    scriptsOfCode(new Intl.Locale(language).maximize().script ?? '')
  const letters = [...'abcdefghijklmnopqrstuvwxyz']
  const [languages, scripts] = [naming('language', ['en', 'zh', 'zh-Hant']), naming('script', ['zh', 'zh-Hant'])]
  const codes = letters.flatMap(first => letters.map(second => first + second)).filter(code => languages[0]?.of(code))
  for (const [name, code] of Object.entries(ALSO_CALLED)) yield [name, scriptsOf(code)]
  for (const code of [...codes, ...VARIANTS]) {
    for (const locale of languages) yield [locale.of(code), scriptsOf(code)]
  }
  for (const code of new Set(codes.flatMap(language => new Intl.Locale(language).maximize().script ?? []))) {
    for (const locale of scripts) yield [locale.of(code), scriptsOfCode(code)]
  }
  for (const code of ['Hira', 'Kana', 'Bopo'])
    for (const locale of scripts) yield [locale.of(code), scriptsOfCode(code)]
}

/** Built at the first name that is not a script's own. */
let table: Map<string, { name: string; scripts: readonly string[] }> | undefined

function known(): NonNullable<typeof table> {
  if (table) return table
  table = new Map()
  for (const [name, scripts] of names()) {
    if (name && scripts.length > 0 && !table.has(loose(name))) table.set(loose(name), { name, scripts })
  }
  return table
}

/** The scripts that `name` stands for: a script by its name or code, or a language or script in English or Chinese. */
export function scriptsNamed(name: string): readonly string[] | undefined {
  const script = canonicalScript(name)
  return script ? [script] : known().get(loose(name))?.scripts
}

export const languageNames = (): string[] => Array.from(known().values(), ({ name }) => name)
