import { expect, it } from 'vitest'
import { scriptSample } from '../../../client/i18n/scripts.ts'
import { TEXTS } from '../../../client/i18n/translate.ts'
import { DECLARED } from '../../../lib/core/settings/settings.ts'
import { DEFENSE_CATALOG } from '../../../lib/core/input/catalog.ts'

const slots = text => [...new Set(text.match(/\{\w+/g))].sort()

it('has the same slots in both languages', () => {
  for (const [key, { en, zh }] of Object.entries(TEXTS)) expect(slots(zh), key).toEqual(slots(en))
})

it('names every setting, defense, option and choice', () => {
  const defenses = DEFENSE_CATALOG.flatMap(({ key, options }) => [
    `defense.${key}`,
    `defense.${key}.hint`,
    ...options.flatMap(({ name, choices = [] }) => [
      `option.${name}`,
      ...choices.map(value => `option.${name}.${value}`),
    ]),
  ])
  const choices = Object.entries(DECLARED).flatMap(([key, { choices = [] }]) => choices.map(one => `${key}.${one}`))
  expect([...Object.keys(DECLARED), ...choices, ...defenses].filter(key => !(key in TEXTS))).toEqual([])
})

it.each(['Cyrillic', 'Hangul', 'Runic', 'Old_Italic', 'Adlam'])('shows letters of %s as its sample', script => {
  expect(scriptSample(script)).toMatch(new RegExp(`^\\p{Script=${script}}{2,3}$`, 'u'))
})

it('shows no sample for a script that the browser does not know', () => {
  expect(scriptSample('Not_Yet_Encoded')).toBe('')
})
