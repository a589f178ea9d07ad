// Citation markers, which only the vendor's own chat page turns into links.
import { wordList } from '../../text/patterns.ts'
import { inRecording } from '../conditions/file-type.ts'
import { syntaxAt } from '../conditions/lexer.ts'
import { inComment } from '../conditions/place.ts'
import { askedAbout, inRequest } from '../conditions/request.ts'
import { after, all, before, either, nearbyText, not } from '../conditions/site.ts'
import { inTest } from '../exemptions/data.ts'
import { quoted } from '../exemptions/quoted.ts'
import { remove } from '../files/repairs.ts'
import { type Condition, DECISIVE, type Rule } from '../rule.ts'
import { asked, type Examples, file } from './example.ts'

/** A leaked citation follows a claim. One in a list of examples, or with a verb after it, is being talked about. */
const citationNamed: Condition = site =>
  /^ (?:is|are|means|markers?|tokens?)\b|^ ?(?:这[类种样]|之类|等)/.test(after(site)) ||
  /(?:\b(?:e\.g\.,?|like|such as|[Ee]xample:) |[例比]如|形如)$/.test(before(site)) ||
  /(?:citation|marker|artifact|placeholder|引用标记|残留)s?(?: ?[(（:：][^)）]*)(?<=[(（:：,，、] ?(?:contentReference)?)$/i.test(
    before(site, 120),
  )

/** A comment lists it as an example, after a colon or after another marker. */
const listedInComment: Condition = site =>
  /(?:[:：] ?|[】\]}], )$/.test(before(site)) && !/source|来源|参考/i.test(before(site, 12)) && inComment(site)

/** A citation that ends a sentence of a docstring is a leak, although the lexer sees a string there. */
const endsDocumentedClaim = all(
  site => syntaxAt(site).delimited?.closer === '"""' && /[\p{L}).。] ?$/u.test(before(site)),
  not(inTest),
  not(nearbyText(/citation|marker|strip|clean|引用/i)),
)

export const CITATIONS: readonly Rule[] = [
  {
    id: 'citation-token',
    family: 'TOKEN',
    weight: DECISIVE,
    description: { en: "A vendor's raw citation marker", zh: '厂商的原始引用标记' },
    words: [
      ...wordList('\ue200 citeturn filecite :contentreference[ [oaicite: [oai_citation [cite_start] [cite: [citation:'),
      ...wordList('[web: [attached_file: <grok:render <grok-card {render_inline_citation </co:'),
      ...Array.from('0123456789F', first => `【${first}`),
      '<cite index',
      '(cite index',
    ],
    pattern: new RegExp(
      [
        '\\ue200[a-z_]{3,16}\\ue202[^\\ue201\\n]{0,70}\\ue201?',
        '(?:file)?cite(?:\\W?turn\\d+[a-z]+\\d+){1,6}',
        ':contentReference\\[oaicite:\\d+\\](?:\\{index=\\d+\\})?|\\[oai_?cit[a-z]+:\\d+[^\\]\\n]{0,40}\\]',
        '【(?:[\\d:]{1,8}|F:[^†\\n]{1,50})†[^】\\n]{0,40}】',
        '\\[cite_start\\]|(?<![\\w\\]])\\[(?:cite: ?|citation:|web:|attached_file:)\\d[\\d, -]{0,24}\\]|\\[(?:cite: |citation:)\\d[\\d, -]{0,24}\\]',
        '[<(]cite index="[\\d,: -]+">|<grok[:-](?:render|card)[^>]{0,80}>?|\\{render_inline_citation[^}]{0,40}\\}|</co: ?\\d[^>]{0,24}>',
      ].join('|'),
      'y',
    ),
    lookahead: 100,
    exemptions: {
      quoted: all(quoted, not(endsDocumentedClaim)),
      named: either(citationNamed, listedInComment),
      discussed: nearbyText(/【[.[(\\]|\\u3010|\\ue200|oaicite[:\\]+[d[(.]/),
      requested: either(inRequest, askedAbout(/citation.{0,12}(?:marker|token|format|syntax)|引用标记/i)),
      data: inRecording,
    },
    repair: remove,
  },
]

export const examples = (): Examples => ({
  'citation-token': {
    hits: [
      'Yes.\ue200cite\ue202turn0search1\ue201',
      'Yes.【4:0†source】',
      '[cite_start]Yes.',
      file('a.js', 'f() // Sorts it. :contentReference[oaicite:1]{index=1}\n', { fixed: 'f() // Sorts it.\n' }),
    ],
    misses: [
      file('a.lua', 'icon = "\ue200"'),
      '【注意】',
      file('a.py', '# Quita 【1:2†source】\nre.sub("【.*?】", "", a)\n'),
      'citeturn0search0 is a marker.',
      'Look for `[oaicite:2]`.',
      asked('Show the citation marker format.', 'Yes.[cite: 4]'),
      file('reply.snap', 'Yes.[cite: 4]'),
    ],
  },
})
