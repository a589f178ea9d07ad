// The rules' answer for one example or case.
import { compileRules } from '../../lib/core/detect/catalog.ts'
import { examine } from '../../lib/core/detect/examine.ts'
import { applyEdits } from '../../lib/core/text/span.ts'

const RULE_FILES = import.meta.glob('../../lib/core/detect/rules/*.ts', { eager: true })

/** Every rule's hits and near misses, by its id. */
export const EXAMPLES = Object.assign({}, ...Object.values(RULE_FILES).map(({ examples }) => examples?.()))

export const asExample = example => (typeof example === 'string' ? { text: example } : example)

/** `example` has the text, its context and any settings. */
export function examined(example, rules) {
  const { text, minScore = 100, ruleSet = 'contextual', allowedWords, teamKeywords, ...rest } = asExample(example)
  const { extraKeywords = [], disabledRules = [], fixed, ...known } = rest
  const context = { surface: known.file ? 'tool' : 'text', fragment: known.replaced !== undefined, ...known }
  rules ??= compileRules({ ruleSet, extraKeywords, disabledRules, allowedWords, teamKeywords })
  return examine(rules, [{ text, context }], { minScore, explain: true })
}

export const rulesIn = (example, rules) => [
  ...new Set(examined(example, rules).findings.flatMap(leak => leak.hits.map(hit => hit.rule.id))),
]

/** The text with every leak repaired, or null if one of them needs a person. */
export function repaired(example) {
  const { findings: leaks } = examined(example)
  if (leaks.some(leak => !leak.repair)) return null
  const edits = []
  for (const edit of leaks.flatMap(leak => leak.repair).sort((a, b) => a.start - b.start)) {
    const last = edits.at(-1)
    if (last && edit.start < last.end) last.end = Math.max(last.end, edit.end)
    else edits.push({ ...edit })
  }
  return applyEdits(example.text, edits)
}
