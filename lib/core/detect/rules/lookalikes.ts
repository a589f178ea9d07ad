// Letters that pass for those of another alphabet.
import { inLocaleFile, inReply } from '../conditions/file-type.ts'
import { asLatin, LATIN_IN_CYRILLIC, lookalikeRun } from '../conditions/lookalikes.ts'
import { inCode } from '../conditions/place.ts'
import { inRequest, shownByTool } from '../conditions/request.ts'
import { after, all, before, either, not } from '../conditions/site.ts'
import { inCharacterData, inTestString } from '../exemptions/data.ts'
import { askedAboutScripts, talkOfScripts } from '../exemptions/language.ts'
import { displayed, quoted } from '../exemptions/quoted.ts'
import type { Rule } from '../rule.ts'
import { SUFFICIENT } from '../weights.ts'
import { asked, type Examples, file } from './example.ts'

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
    atScript: true,
    pattern: lookalikeRun,
    ahead: 48,
    excusedBy: {
      quoted: all(displayed, either(shownByTool, inRequest)),
      requested: all(askedAboutScripts, not(inCode)),
      data: either(inCharacterData, inTestString),
      discussed: talkOfScripts,
      language: either(inLocaleFile, inItsScript),
    },
    mend: asLatin,
  },
  {
    id: 'latin-lookalike',
    family: 'SCRIPT',
    weight: SUFFICIENT,
    description: { en: 'A Latin look-alike in a Cyrillic word', zh: '西里尔单词中外形相同的拉丁字母' },
    atScript: true,
    pattern: LATIN_IN_CYRILLIC,
    ahead: 48,
    // People type these by accident, so files have many.
    confirmedBy: [inReply],
    excusedBy: { quoted, requested: askedAboutScripts },
  },
]

export const lookalikesExamples = (): Examples => ({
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
