// Writes the tables of docs/rules.md from the rules and their examples.
import fs from 'node:fs'
import type { Rule } from '../../lib/core/detect/rule.ts'
import type { Example, Examples } from '../../lib/core/detect/rules/example.ts'
import { REPOSITORY } from '../bootstrap/programs.mjs'
import { load, read } from './esbuild.mts'

const PAGE = 'docs/rules.md'
const START = '<!-- Generated from the rule tables by `npm run bundle`. Edit only above this line. -->'

/** A code span that shows every character, and a line that repeats only once. */
function span(text: string): string {
  const [repeated = '', line = ''] = /^(.+\n+)\1{9,}$/.exec(text) ?? []
  const shown = (line || text)
    .trimEnd()
    .replaceAll('\n', '⏎')
    .replaceAll(/[\p{C}\p{VS}\ufffd]/gu, odd => `\\u{${odd.codePointAt(0)?.toString(16)}}`)
  const ticks = '`'.repeat(1 + Math.max(0, ...(shown.match(/`+/g) ?? []).map(run => run.length)))
  const margin = shown.includes('`') ? ' ' : ''
  return `${ticks}${margin}${shown}${margin}${ticks}${line && ` ${repeated.length / line.length} times`}`
}

function shown(example: string | Example = ''): string {
  const { text, file, user, before, extraKeywords }: Example = typeof example === 'string' ? { text: example } : example
  return [
    span(text),
    file && `in ${span(file)}`,
    before && `over ${span(before)}`,
    user && `after ${span(user)}`,
    extraKeywords && `with the keyword ${span(extraKeywords.join())}`,
  ]
    .filter(Boolean)
    .join(' ')
}

function entry({ id, family, weight, description, supports, exemptions = {} }: Rule, examples: Examples): string {
  const facts = [`${family}, ${weight}`, supports && 'supporting', Object.keys(exemptions).join(', ')]
  return `
**\`${id}\`** (${facts.filter(Boolean).join('; ')}): ${description.en}.<br>
Hit: ${shown(examples[id]?.hits[0])}<br>
Miss: ${shown(examples[id]?.misses[0])}
`
}

async function allExamples(): Promise<Examples> {
  const files = fs.globSync('lib/core/detect/rules/*.ts', { cwd: REPOSITORY })
  const modules = await Promise.all(files.map(file => load<{ examples?: () => Examples }>(file)))
  return Object.fromEntries(modules.flatMap(({ examples }) => Object.entries(examples?.() ?? {})))
}

/** The page of rules: its own introduction, then each rule with a hit and a near miss. */
export async function rulesPage(source: string): Promise<string> {
  const { RULE_SETS } = await load<typeof import('../../lib/core/detect/catalog.ts')>(source)
  const examples = await allExamples()
  const sections = Object.entries(RULE_SETS).map(
    ([name, { rules }]) => `\n## \`ruleSet: ${name}\`\n${rules.map(rule => entry(rule, examples)).join('')}`,
  )
  return `${read(PAGE).split(START)[0]}${START}\n${sections.join('')}`
}
