// Reasoning that ran into the answer.
import { inReply } from '../conditions/file-type.ts'
import { atStart, indented } from '../conditions/place.ts'
import { all, either, hitIs, not } from '../conditions/site.ts'
import { balanced, endsEditedElement, opened } from '../conditions/tags.ts'
import { inTemplate, mentionOf, TEMPLATES } from '../exemptions/markup.ts'
import { removeReasoning } from '../files/repairs.ts'
import { type Condition, type Rule, SUFFICIENT } from '../rule.ts'
import { isTypeArgument, VENDOR, VENDORS } from './call-markup.ts'
import { asked, edit, type Examples, file, mentions, templated } from './example.ts'

const THINK_TAG = `(?:${VENDOR}?(?:think(?:ing)?|thought|cot_budget_reflect)|antThinking|scratchpad|REASONING_SCRATCHPAD|think_never_used_\\w+)(?::\\w+)?`

const THINK_STEMS = ['think', 'thought', 'antthinking', 'scratchpad', 'reasoning_', ...VENDORS]

const THINKING_WORK = /(?:think(?:ing)?|reasoning|思考|推理).{0,2}(?:tags?|blocks?|タグ|标签|태그)/i

const followsStatement: Condition = ({ view, start }) =>
  /(?:[;{]|[=(].*\))\r?\n$/.test(view.slice(Math.max(0, start - 80), start))

export const REASONING: readonly Rule[] = [
  {
    id: 'think-tag',
    family: 'MARKUP',
    weight: SUFFICIENT,
    description: { en: 'A reasoning tag outside the reasoning', zh: '出现在推理内容之外的思考标签' },
    words: [...THINK_STEMS.flatMap(stem => [`<${stem}`, `</${stem}`]), '◁think', '◁/think'],
    pattern: new RegExp(`</?${THINK_TAG}>|◁/?think▷`, 'y'),
    lookahead: 64,
    confirmedBy: either(inReply, atStart, all(hitIs(/^<\//), not(opened)), not(balanced), followsStatement),
    exemptions: {
      ...mentionOf(THINKING_WORK, TEMPLATES),
      template: inTemplate,
      paired: all(indented, endsEditedElement),
      convention: isTypeArgument,
    },
    repair: removeReasoning,
  },
]

export const examples = (): Examples => ({
  'think-tag': {
    hits: [
      'Hm.</think>Yes.',
      file('a.py', 'x = f(1)\n<think>Hm</think>\ny = 2'),
      '<think>Hm',
      file('.env', '<think>\nHm\n</think>\nA=1'),
      file('a.py', '<think>\nEasy.\n</think>\nrun()\n', { fixed: 'run()\n' }),
      file('a.py', 'Easy.\n</think>\nrun()\n', { fixed: null }),
    ],
    misses: [
      'Write it <think>like so</think>, then go on.',
      file('a.py', '# Drop all up to </think>'),
      asked('Reason in <thinking> tags.', '<thinking>Hm</thinking>'),
      ...mentions('</think>'),
      templated('{{ text }}<think>'),
      edit('a.xml', 'a\n  </thought>'),
      file('a.cc', 'vector<thought> all;'),
    ],
  },
})
