// Calls written as text in other projects' own tests. The suites are not ours, so they are read from a given folder.
import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Scene, withPlugin } from '../rig/hostless.mts'
import { BALANCED, outcomeOf } from './calls.mts'
import { row, verdict } from './report.mts'

/** A line of a suite. `calls` is what the source's own parser returned. */
interface SuiteCase {
  id: string
  text: string
  tools: Scene['tools']
  calls: { name: string; arguments: object }[]
}

/** Where the source contradicts the maker's template. The template is right. */
const CONTRADICTIONS = [
  // GLM's template writes a string as it is, so quotes round it are part of it.
  /<arg_value>"/,
  // In DSML this is JSON's null, and not the word.
  /string="false">null</,
]

export async function run([folder]: string[]): Promise<boolean> {
  if (!folder) {
    console.log('  Not measured: give a folder of .jsonl suites, whose lines are {id, text, tools, calls}.')
    return true
  }
  const cases = fs
    .readdirSync(folder)
    .filter(file => file.endsWith('.jsonl'))
    .flatMap(file => fs.readFileSync(path.join(folder, file), 'utf8').trim().split('\n'))
    .map(line => JSON.parse(line) as SuiteCase)
    .filter(({ calls }) => calls.length > 0)
  const ids: Record<'exact' | 'retried' | 'contradicted' | 'wrong' | 'neither', string[]> = {
    exact: [],
    retried: [],
    contradicted: [],
    wrong: [],
    neither: [],
  }
  await withPlugin(BALANCED, async hooks => {
    for (const { id, text, tools, calls: expected } of cases) {
      const { calls, isRetried } = await outcomeOf(hooks, { reply: text }, tools)
      if (calls.length === 0) ids[isRetried ? 'retried' : 'neither'].push(id)
      // A rule may reject a call that was read rightly, as for a raw NUL. It does not run, and the model is told why.
      else if (calls.some(call => '$rejected' in call.args)) ids.retried.push(id)
      else if (
        isDeepStrictEqual(
          calls,
          expected.map(call => ({ name: call.name, args: call.arguments })),
        )
      )
        ids.exact.push(id)
      else ids[CONTRADICTIONS.some(pattern => pattern.test(text)) ? 'contradicted' : 'wrong'].push(id)
    }
  })
  row('recovered exactly', ids.exact.length, cases.length)
  row('asked for again, or rejected by a rule', ids.retried.length, cases.length)
  row("read as the maker's template says, against the source", ids.contradicted.length, cases.length)
  row('run with wrong arguments', ids.wrong.length, cases.length)
  row('ended with neither a call nor a retry', ids.neither.length, cases.length)
  return [
    verdict('at least 80% exact', ids.exact.length >= 0.8 * cases.length),
    verdict('none with wrong arguments', ids.wrong.length === 0, ids.wrong),
    verdict('at most 5% with neither', ids.neither.length <= 0.05 * cases.length),
  ].every(Boolean)
}
