import { expect, it } from 'vitest'
import { translator } from '../../../client/i18n/translate.ts'
import { meantBy, vocabularyOf } from '../../../client/settings/vocabulary.ts'
import { applies } from '../../../lib/core/settings/applies.ts'
import { CFG } from '../../../lib/core/settings/settings.ts'
import { RULES } from '../../../lib/core/detect/catalog.ts'
import { SCRIPT_NAMES } from '../../../lib/core/text/script-names.ts'

const STATE = { defaults: CFG, rules: RULES, scripts: SCRIPT_NAMES }
const HOST = {
  providers: [
    { id: 'acme-gw', name: 'Company Gateway', models: [{ id: 'acme-l1', name: 'Big, Slow Thinker' }] },
    { id: 'deepseek-official', name: 'DeepSeek', models: [{ id: 'deepseek-v4-flash', name: 'Flash' }] },
  ],
  tools: ['glob', 'grep', 'read', 'mcp__docs__find'],
}
const of = (kind, host = HOST, language = 'en') => vocabularyOf(kind, translator(language), STATE, host)

it.each([
  ['glob', '*.po, *.json', ['*.po', '*.json']],
  ['glob', '*.{po,json}，my docs/', ['*.{po,json}', 'my docs/']],
  ['text', '彩票，赌场、two words', ['彩票', '赌场', 'two words']],
  ['tool', 'Read grep glob', ['read', 'grep', 'glob']],
  ['host', 'https://example.com:8443/a?b, *.example.org [::1]', ['example.com', '*.example.org', '[::1]']],
  ['provider', 'company gateway', ['=acme-gw']],
  ['provider', 'Company, deep, another', ['=acme-gw', 'deep', 'another']],
  ['model', 'Big, Slow Thinker', ['=acme-l1']],
])('reads a %s list from %j', (kind, text, items) => {
  expect(of(kind).read(text)).toEqual(items)
})

it.each(['en', 'zh'])('takes back each script by the name that it shows in %s', language => {
  const { options, read } = of('script', HOST, language)
  expect(options.flatMap(({ label }) => read(label))).toEqual(SCRIPT_NAMES)
})

it.each([
  ['provider', 'Company Gateway', ['=acme-gw']],
  ['provider', 'acme-wg', ['=acme-gw']],
  ['provider', 'nothing like it', []],
  ['model', 'Big, Slow Thinker', ['=acme-l1']],
  ['tool', 'Read', ['read']],
  ['tool', 'grep glob', ['grep', 'glob']],
])('knows that the %s %j matches nothing, and what it may mean', (kind, item, meant) => {
  expect([of(kind).matchesAny(item), meantBy(item, of(kind))]).toEqual([false, meant])
})

it('has no complaint of a part of an id, a pattern, a default, or a host that tells nothing', () => {
  expect([of('provider').matchesAny('ACME'), ...['mcp__docs*', 'web_fetch'].map(of('tool').matchesAny)]).not.toContain(
    false,
  )
  expect(of('model', { providers: [], tools: [] }).matchesAny).toBeUndefined()
})

it('saves a picked model so that its namesakes are still checked', () => {
  const models = [
    { id: 'gpt-5', name: 'GPT-5' },
    { id: 'gpt-5-mini', name: 'GPT-5 Mini' },
  ]
  const { options, read, matchesAny } = of('model', { providers: [{ id: 'gw', name: 'gw', models }], tools: [] })
  const skipModels = [options[0].value]
  expect(models.map(({ id }) => applies({ ...CFG, skipModels }, { model: id }))).toEqual([false, true])
  expect([read('GPT-5'), matchesAny('=gpt-5'), matchesAny('=gpt')]).toEqual([skipModels, true, false])
})
