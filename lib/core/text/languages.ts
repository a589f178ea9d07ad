// People name a script by its code or by a language, and Track A needs its Unicode name. The names of languages come
// from the locale data in the runtime.
import { SCRIPT_NAMES } from './script-names.ts'

/** ISO 15924 codes that differ from the script's name, as `code=name`. */
const ALIASES = `
Adlm=Adlam Aghb=Caucasian_Albanian Arab=Arabic Armi=Imperial_Aramaic Armn=Armenian Avst=Avestan Bali=Balinese
Bamu=Bamum Bass=Bassa_Vah Batk=Batak Beng=Bengali Berf=Beria_Erfe Bhks=Bhaiksuki Bopo=Bopomofo Brah=Brahmi
Brai=Braille Bugi=Buginese Buhd=Buhid Cakm=Chakma Cans=Canadian_Aboriginal Cari=Carian Cher=Cherokee Chrs=Chorasmian
Copt=Coptic Qaac=Coptic Cpmn=Cypro_Minoan Cprt=Cypriot Cyrl=Cyrillic Deva=Devanagari Diak=Dives_Akuru Dogr=Dogra
Dsrt=Deseret Dupl=Duployan Egyp=Egyptian_Hieroglyphs Elba=Elbasan Elym=Elymaic Ethi=Ethiopic Gara=Garay
Geor=Georgian Glag=Glagolitic Gong=Gunjala_Gondi Gonm=Masaram_Gondi Goth=Gothic Gran=Grantha Grek=Greek
Gujr=Gujarati Gukh=Gurung_Khema Guru=Gurmukhi Hang=Hangul Hani=Han Hano=Hanunoo Hatr=Hatran Hebr=Hebrew
Hira=Hiragana Hluw=Anatolian_Hieroglyphs Hmng=Pahawh_Hmong Hmnp=Nyiakeng_Puachue_Hmong Hung=Old_Hungarian
Ital=Old_Italic Java=Javanese Kali=Kayah_Li Kana=Katakana Khar=Kharoshthi Khmr=Khmer Khoj=Khojki
Kits=Khitan_Small_Script Knda=Kannada Krai=Kirat_Rai Kthi=Kaithi Lana=Tai_Tham Laoo=Lao Latn=Latin Lepc=Lepcha
Limb=Limbu Lina=Linear_A Linb=Linear_B Lyci=Lycian Lydi=Lydian Mahj=Mahajani Maka=Makasar Mand=Mandaic
Mani=Manichaean Marc=Marchen Medf=Medefaidrin Mend=Mende_Kikakui Merc=Meroitic_Cursive Mero=Meroitic_Hieroglyphs
Mlym=Malayalam Mong=Mongolian Mroo=Mro Mtei=Meetei_Mayek Mult=Multani Mymr=Myanmar Nagm=Nag_Mundari Nand=Nandinagari
Narb=Old_North_Arabian Nbat=Nabataean Nkoo=Nko Nshu=Nushu Ogam=Ogham Olck=Ol_Chiki Onao=Ol_Onal Orkh=Old_Turkic
Orya=Oriya Osge=Osage Osma=Osmanya Ougr=Old_Uyghur Palm=Palmyrene Pauc=Pau_Cin_Hau Perm=Old_Permic Phag=Phags_Pa
Phli=Inscriptional_Pahlavi Phlp=Psalter_Pahlavi Phnx=Phoenician Plrd=Miao Prti=Inscriptional_Parthian Rjng=Rejang
Rohg=Hanifi_Rohingya Runr=Runic Samr=Samaritan Sarb=Old_South_Arabian Saur=Saurashtra Sgnw=SignWriting Shaw=Shavian
Shrd=Sharada Sidd=Siddham Sidt=Sidetic Sind=Khudawadi Sinh=Sinhala Sogd=Sogdian Sogo=Old_Sogdian Sora=Sora_Sompeng
Soyo=Soyombo Sund=Sundanese Sunu=Sunuwar Sylo=Syloti_Nagri Syrc=Syriac Tagb=Tagbanwa Takr=Takri Tale=Tai_Le
Talu=New_Tai_Lue Taml=Tamil Tang=Tangut Tavt=Tai_Viet Tayo=Tai_Yo Telu=Telugu Tfng=Tifinagh Tglg=Tagalog Thaa=Thaana
Tibt=Tibetan Tirh=Tirhuta Tnsa=Tangsa Todr=Todhri Tols=Tolong_Siki Tutg=Tulu_Tigalari Ugar=Ugaritic Vaii=Vai
Vith=Vithkuqi Wara=Warang_Citi Wcho=Wancho Xpeo=Old_Persian Xsux=Cuneiform Yezi=Yezidi Yiii=Yi Zanb=Zanabazar_Square
Zinh=Inherited Qaai=Inherited Zyyy=Common Zzzz=Unknown`

const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')

/** The name of the script that `name` stands for, in any letter case or by alias. */
export function canonicalScript(name: string): string | undefined {
  if (SCRIPT_NAMES.includes(name)) return name
  const wanted = folded(name)
  const alias = wanted.length === 4 && ALIASES.split(/\s/).find(pair => pair.slice(0, 4).toLowerCase() === wanted)
  return alias ? alias.slice(5) : SCRIPT_NAMES.find(script => folded(script) === wanted)
}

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
const loose = (name: string): string => folded(name).replace(/(?<=.)(?:[语語文字]|字母|文字)$/, '')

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
