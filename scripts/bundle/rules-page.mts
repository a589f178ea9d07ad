import type { Condition, Rule } from '../../lib/rules/rule.ts'
import { load, read } from './esbuild.mts'

const PAGE = 'docs/rules.md'
const START = '<!-- Generated from the rule tables by `npm run bundle`. Edit only above this line. -->'

const labels = (contexts: readonly Condition[] = []): string =>
  [...new Set(contexts.map(({ label }) => label))].join('; ')

function entry({ id, family, weight, description, beside, confirmedBy, excusedBy }: Rule): string {
  const needs = [labels(confirmedBy), beside && `a hit of ${beside.join(' or ')} beside it`]
    .filter(Boolean)
    .join('; and ')
  return `| \`${id}\` | ${family} | ${weight} | ${description.en} | ${needs} | ${labels(excusedBy)} |\n`
}

/** The page of rules: its own introduction, then a table for each rule set. */
export async function rulesPage(source: string): Promise<string> {
  const { RULE_SETS } = await load<typeof import('../../lib/rules/catalog.ts')>(source)
  const header = '| id | family | weight | finds | needs one of | excused by |\n|---|---|---|---|---|---|\n'
  const tables = Object.entries(RULE_SETS).map(
    ([name, { rules }]) => `\n## \`ruleSet: ${name}\`\n\n${header}${rules.map(entry).join('')}`,
  )
  return `${read(PAGE).split(START)[0]}${START}\n${tables.join('')}`
}
