// Letters that pass for those of another alphabet.
import type { Edit, Span } from '../../text/span.ts'
import { inLocaleFile, inReply } from '../conditions/file-type.ts'
import { inCode } from '../conditions/place.ts'
import { inRequest, shownByTool } from '../conditions/request.ts'
import { after, all, before, either, not } from '../conditions/site.ts'
import { isHan } from '../conditions/words.ts'
import { inCharacterData, inTestString } from '../exemptions/data.ts'
import { askedAboutScripts, talkOfScripts } from '../exemptions/language.ts'
import { displayed, quoted } from '../exemptions/quoted.ts'
import { matchAt, type Rule, SUFFICIENT } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'

/** Letters that a reader takes for Latin ones. */
const FOREIGN = 'аеорсухіјѕһԁԛԝАВЕКМНОРСТХУІЈЅοΑΒΕΖΗΙΚΜΝΟΡΤΥΧօսո'
const LATIN = 'aeopcyxijshdqwABEKMHOPCTXYIJSoABEZHIKMNOPTYXoun'
const LOOKALIKE_WORD = new RegExp(`^[A-Za-z\\d${FOREIGN}]+$`)
const LOOKALIKE_RUN = new RegExp(`[${FOREIGN}]+`, 'y')

/** Finds the look-alike letters at a trigger, or just before it, if the rest of their word is Latin. */
function lookalikeRun(view: string, trigger: number): Span | undefined {
  let start = trigger
  if (view.charCodeAt(trigger) < 0x80) while (start > 0 && FOREIGN.includes(view.charAt(start - 1))) start--
  const run = matchAt(LOOKALIKE_RUN, view, start)
  if (!run) return undefined
  const left = /[\p{L}\p{M}]*$/u.exec(view.slice(Math.max(0, start - 24), start).replace(/[\\%][A-Za-z]/g, ' '))?.[0]
  const word = left + (/^[\p{L}\p{M}]*/u.exec(view.slice(start, start + 24))?.[0] ?? '')
  const latin = word.replace(/[^A-Za-z]/g, '').length
  return LOOKALIKE_WORD.test(word) && latin >= 2 && latin * 2 >= word.length ? run : undefined
}

/** The other way round: a Latin letter between two Cyrillic ones. */
const LATIN_IN_CYRILLIC = /(?<=[а-яёіїє]{2})[aeopcxy](?=[а-яёіїє]{2}|[а-яёіїє](?!\p{L}))/uy

/** Puts the Latin letter in the place of each look-alike. */
function asLatin(text: string, run: Span): Edit[] {
  const letters = Array.from(text.slice(run.start, run.end), letter => LATIN[FOREIGN.indexOf(letter)] ?? letter)
  return [{ start: run.start, end: run.end, text: letters.join('') }]
}

const inItsScript = all(
  site => /[бгджзилпфцчшщыэюяαγδελπστω]{2}|[бгджзилпфцчшщыэюя][а-яё]{2}/.test(before(site) + after(site).slice(0, 48)),
  not(inCode),
)

export const LOOKALIKES: readonly Rule[] = [
  {
    id: 'lookalike-letter',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: {
      en: 'A Cyrillic, Greek or Armenian look-alike in a Latin word',
      zh: '拉丁单词中外形相同的西里尔、希腊或亚美尼亚字母',
    },
    atScriptChange: true,
    precondition: not(isHan),
    pattern: lookalikeRun,
    lookahead: 48,
    exemptions: {
      quoted: all(displayed, either(shownByTool, inRequest)),
      requested: all(askedAboutScripts, not(inCode)),
      data: either(inCharacterData, inTestString),
      discussed: talkOfScripts,
      language: either(inLocaleFile, inItsScript),
    },
    repair: asLatin,
  },
  {
    id: 'latin-lookalike',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: { en: 'A Latin look-alike in a Cyrillic word', zh: '西里尔单词中外形相同的拉丁字母' },
    atScriptChange: true,
    precondition: not(isHan),
    pattern: LATIN_IN_CYRILLIC,
    lookahead: 48,
    // People type these by accident, so files have many.
    confirmedBy: inReply,
    exemptions: { quoted, requested: askedAboutScripts },
  },
]

export const examples = (): Examples => ({
  'lookalike-letter': {
    hits: [
      file('a.js', 'retryC\u043eunt++'),
      file('a.js', `// ${'число повторов '.repeat(8)}\n\u0441onst a = 1`),
      file('a.py', 'v\u0430lue = 1', { fixed: 'value = 1' }),
    ],
    misses: [
      file('a.js', 'log("a\\nПривет")'),
      file('a.py', 'assert spoofed("ex\u0430mple")'),
      'TNFα and 5μs',
      asked('Why does ex\u0430mple fail?', 'The name `ex\u0430mple` is odd.'),
      asked('Show a homoglyph.', 'ex\u0430mple'),
      'A look-alike: ex\u0430mple',
      file('a.test.js', 'check("ex\u0430mple")'),
      file('locales/ru.json', '{"a": "Wi-F\u0456 n\u0435t"}'),
    ],
  },
  'latin-lookalike': {
    hits: ['Файл сохрaнён.'],
    misses: ['Файл PDF сохранён в iCloud.', 'Там `сохрaнён`.', asked('Покажи homoglyph.', 'Файл сохрaнён.')],
  },
})
