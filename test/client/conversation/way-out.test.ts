import { expect, it } from 'vitest'
import { wayOut } from '../../../client/conversation/way-out.ts'
import { translator } from '../../../client/i18n/translate.ts'
import { CFG, PRESETS } from '../../../lib/core/settings/settings.ts'
import { RULES } from '../../../lib/core/detect/catalog.ts'

const RETRY = { label: 'Retry' }
const NOT_STRICT = { mode: 'reject' }

const stepsFor = (code, facts = {}, settings = {}) =>
  wayOut(translator('en'), { code, facts }, { config: { ...CFG, ...settings }, rules: RULES }).steps

it('offers Balanced first for a block by Strict', () => {
  expect(stepsFor('script', { script: 'Thai' })).toEqual([
    { label: 'Switch to Balanced and retry', change: PRESETS.balanced },
    { label: 'Allow Thai and retry', change: { allowedScripts: { add: ['Thai'] } } },
    RETRY,
  ])
})

it.each([
  ['Katakana', 'Allow Japanese and retry', ['Hiragana', 'Katakana']],
  ['Unknown', 'Allow private-use characters (icon fonts) and retry', ['Unknown']],
])('names what a block at %s needs, and allows it in one round', (script, label, add) => {
  expect(stepsFor('script', { script }, NOT_STRICT)).toEqual([{ label, change: { allowedScripts: { add } } }, RETRY])
})

it('offers Retry first after rejections, and then to ignore their one file or turn off all their rules', () => {
  expect(stepsFor('rejections', { rules: 'PROTO,KW', file: 'app/[id].tsx' })).toEqual([
    RETRY,
    {
      label: 'Ignore [id].tsx and retry',
      change: { ignorePaths: { add: ['/app/\\[id\\].tsx'] } },
    },
  ])
  expect(stepsFor('rejections', { rules: 'PROTO,KW,retired' })[1].change).toEqual({
    disabledRules: { add: ['PROTO', 'KW'] },
  })
})

it.each([
  ['script', { script: 'Thai' }, { allowedScripts: ['Thai'] }],
  ['script', { script: 'Thai' }, PRESETS.balanced],
  ['rejections', { rules: 'PROTO' }, { disabledRules: ['PROTO'] }],
  ['rejections', { file: '.env' }, {}],
  ['loop', {}, {}],
  ['from-a-later-version', {}, {}],
])('offers only Retry for %s %j when no setting stands in the way', (code, facts, settings) => {
  expect(stepsFor(code, facts, settings)).toEqual([RETRY])
})

it('asks for smaller parts after a call that was cut off', () => {
  expect(stepsFor('cut-off')).toEqual([
    { label: 'Retry in smaller parts', note: expect.stringContaining('smaller calls') },
  ])
})

it.each(['lost-code', 'lost-characters', 'masked-value', 'screened-text', 'truncation-notice'])(
  'offers no way round %s, whose write would destroy part of the file',
  id => {
    expect(RULES.map(rule => rule.id)).toContain(id)
    expect(stepsFor('rejections', { rules: `PROTO,${id}`, file: 'a.ts' })).toEqual([
      { ...RETRY, note: expect.stringContaining('with edits') },
    ])
  },
)

it('asks for the rest of a reply that reached the token limit, and not for all of it again', () => {
  expect(stepsFor('token-limit')).toEqual([
    { label: 'Continue the reply', request: expect.stringContaining('cut off') },
  ])
})
