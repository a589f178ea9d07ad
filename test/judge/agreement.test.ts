// One judge: every caller gives a text the same verdict.
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { policyOf } from '../../lib/core/settings/policy.ts'
import { CFG } from '../../lib/core/settings/settings.ts'
import { scanText } from '../../lib/core/judge/scan-text.ts'
import { tryText } from '../../lib/core/output/trial.ts'
import { anySettings, anyText, cutter } from '../support/arbitraries.ts'
import { project } from '../support/command.ts'
import { loadPlugin } from '../support/fake-host.ts'
import { asking, callBlock, run, textBlock } from '../support/streams.ts'

const FILES = ['a.js', 'b.py', 'c.md', 'd.html', 'e']
const anyFile = fc.constantFrom(...FILES)
const anyRequest = fc.constantFrom('Fix the token refresh', 'Write a parser for DSML', '继续')
const rulesIn = records => [...new Set(records.flatMap(record => record.rules ?? record.script))].sort()
const scanned = (text, options) => [...new Set(scanText(text, options).findings.map(finding => finding.rule))].sort()
const tried = (settings, trial) => tryText(policyOf({ ...CFG, ...settings }), trial)

it('the stream, Try it and scanText agree on a reply', () =>
  fc.assert(
    fc.asyncProperty(anyText, cutter, anySettings, anyRequest, async (text, cut, settings, user) => {
      const streamed = await run(textBlock(cut(text)), settings, asking(user))
      const { action, output, records } = await tried(settings, { surface: 'text', text, user })
      expect(action === 'blocked').toBe(streamed.failure !== undefined)
      if (streamed.failure) return
      expect([output, rulesIn(records)]).toEqual([streamed.final ?? '', rulesIn(streamed.records)])
      // What a thought holds is judged as reasoning, apart from the reply.
      const hasThought = records.some(record => record.code === 'thought')
      if (settings.maxScanLen === 0 && !hasThought)
        expect(scanned(text, { ...settings, user })).toEqual(rulesIn(records))
    }),
  ))

it('the stream, Try it and scanText agree on a write, however it is made', () =>
  fc.assert(
    fc.asyncProperty(anyText, anyFile, cutter, anySettings, anyRequest, async (body, file, cut, chosen, user) => {
      const [text, settings] = [`${body}\n`, { ...chosen, maxScanLen: 0 }]
      const { action, records } = await tried(settings, { surface: 'tool', text, file, user })
      const ways = [
        ['write', { file_path: file, content: text }],
        ['mcp__fs__create_file', { contents: text, path: `./${file}` }],
        ['bash', { command: `cat > ${file} <<'END_OF_IT'\n${text}END_OF_IT` }],
        [
          'apply_patch',
          { input: `*** Begin Patch\n*** Add File: ${file}\n+${body.replaceAll('\n', '\n+')}\n*** End Patch` },
        ],
      ]
      for (const [name, args] of ways) {
        const streamed = await run(callBlock(name, cut(JSON.stringify(args))), settings, asking(user))
        expect({ name, rules: rulesIn(streamed.records) }).toEqual({ name, rules: rulesIn(records) })
      }
      if (action !== 'blocked') expect(scanned(text, { ...settings, file, user })).toEqual(rulesIn(records))
    }),
  ))

it('the tool guard and the scan command agree with them', async () => {
  const texts = await fc.sample(
    anyText.filter(text => text.isWellFormed() && !text.includes('\0')),
    120,
  )
  const files = Object.fromEntries(texts.map((text, at) => [`${at}${FILES[at % FILES.length]}`, text]))
  const { findings } = JSON.parse((await project(files).run(['scan', '--format', 'json'])).stdout)
  const { ctx, lines } = await loadPlugin({ ruleSet: 'contextual', mode: 'reject', hardBlockRareScripts: false })
  for (const [file, content] of Object.entries(files)) {
    await ctx.waterfall(
      'tools/pre-execute',
      { name: 'write', parent: {}, arguments: { file_path: file, content } },
      () => ({}),
    )
    const guarded = rulesIn(lines.splice(0).map(line => JSON.parse(line.slice(line.indexOf('{'))).detail))
    const rules = scanned(content, { file })
    expect({ file, guarded, command: rulesIn(findings.filter(finding => finding.file === file)) }).toEqual({
      file,
      guarded: rules,
      command: rules,
    })
  }
  expect(findings.length).toBeGreaterThan(50)
})
