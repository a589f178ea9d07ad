import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Config, parseChange, parseRow, parseSaved, SETTING_KEYS } from '../../lib/core/settings/check.ts'
import { CFG, LIMITS, presetOf, PRESETS } from '../../lib/core/settings/settings.ts'
import { RULES } from '../../lib/core/detect/catalog.ts'

const { validate } = Config['~standard']
const messages = config => validate(config).issues?.map(issue => issue.message)

describe('what is understood', () => {
  test.each([undefined, null, {}, { mode: undefined }, CFG, PRESETS.strict])('%j gives the defaults', config => {
    expect(validate(config)).toEqual({ value: CFG })
  })

  test('the balanced preset comes through unchanged', () => {
    expect(parseRow(PRESETS.balanced)).toEqual({ ...CFG, ...PRESETS.balanced })
  })

  test('choices and scripts may be in any letter case, and scripts by alias', () => {
    const config = {
      mode: 'REJECT',
      ruleSet: 'Contextual',
      allowedScripts: ['greek', 'Cyrl', 'cyrillic', 'old italic'],
    }
    expect(parseRow(config)).toMatchObject({
      mode: 'reject',
      ruleSet: 'contextual',
      allowedScripts: ['Greek', 'Cyrillic', 'Old_Italic'],
    })
  })

  test('a language stands for its scripts', () => {
    expect(parseRow({ allowedScripts: ['Han', 'Japanese', '俄语'] }).allowedScripts).toEqual([
      'Han',
      'Hiragana',
      'Katakana',
      'Cyrillic',
    ])
  })

  test.each([
    ['strict', { auditFile: true, minScore: 50 }],
    [
      'balanced',
      {
        ...PRESETS.balanced,
        defenses: { user: [], toolResult: [{ key: 'random_sequence_enclosure' }], system: ['instruction_hierarchy'] },
      },
    ],
    [
      'earlier-balanced',
      { ...PRESETS.balanced, recoverCalls: false, stopLoops: false, resumeTurns: false, guardActions: 'off' },
    ],
    ['custom', { ...PRESETS.balanced, mode: 'strip' }],
  ])('the preset is %s for %j', (name, settings) => {
    expect(presetOf({ ...CFG, ...settings })).toBe(name)
  })

  test('a hook that defenses leaves out has none', () => {
    expect(parseRow({ defenses: { user: ['sandwich'] } }).defenses).toEqual({ ...CFG.defenses, user: ['sandwich'] })
  })

  test('every rule can be disabled at once', () => {
    const disabledRules = RULES.map(rule => rule.id)
    expect(parseRow({ disabledRules }).disabledRules).toEqual(disabledRules)
  })
})

describe('what is refused', () => {
  test.each([
    [{ mode: 'block' }, 'mode: "block" is not allowed. Expected one of: audit, strip, reject.'],
    [{ minScore: 'abc' }, 'minScore: "abc" is not allowed. Expected a whole number from 0 to 1000000.'],
    [{ minScore: NaN }, 'minScore: NaN is not allowed.'],
    [{ maxRecords: 1.5 }, 'maxRecords: 1.5 is not allowed.'],
    [{ enabled: 'false' }, 'enabled: "false" is not allowed. Expected true or false.'],
    [{ enabled: null }, 'enabled: null is not allowed.'],
    [{ skipModels: 'gpt' }, 'skipModels: "gpt" is not allowed. Expected a list.'],
    [{ skipModels: ['gpt', ' '] }, 'skipModels[1]: " " is not allowed. Expected text of 1 to 256 characters'],
    [{ extraKeywords: [''] }, 'extraKeywords[0]: "" is not allowed. Expected text of 1 to 64 characters'],
    [{ allowedScripts: ['greek', 'Cyrilic'] }, '[1]: "Cyrilic" is not a Unicode script. Did you mean "Cyrillic"?'],
    [{ allowedScripts: ['Japanse'] }, 'Did you mean "Japanese"?'],
    [{ allowedHosts: ['https://example.com'] }, 'Expected a host, such as example.com'],
    [{ allowedScripts: ['Klingon'] }, 'Use a name such as Cyrillic'],
    [{ disabledRules: [`${RULES[0].id}x`] }, `is not a rule. Did you mean "${RULES[0].id}"?`],
    [{ minscore: 5 }, '"minscore" (given 5) is not a setting. Did you mean "minScore"?'],
    [{ somethingElse: 1 }, 'Use one of: enabled, hardBlockRareScripts,'],
    [JSON.parse('{"__proto__": {"enabled": false}}'), '"__proto__" (given {"enabled":false}) is not a setting.'],
    [{ defenses: [] }, 'defenses: [] is not allowed. Expected an object with any of: system, toolResult, user.'],
    [{ defenses: { toolResults: [] } }, 'defenses: "toolResults" is not a hook. Did you mean "toolResult"?'],
    [{ defenses: { system: ['sandwich'] } }, 'defenses.system[0]: the system hook does not take sandwich'],
    [{ defenses: { user: Array(13).fill('sandwich') } }, 'defenses.user: a list of 13 items is not allowed.'],
    [['mode'], '["mode"] is not allowed. Expected an object of settings.'],
  ])('%j', (config, message) => {
    expect(messages(config)).toEqual([expect.stringContaining(message)])
    expect(validate(config).issues[0].why.zh).toMatch(/\p{Script=Han}/u)
  })

  test.each(Object.entries(LIMITS.numbers))('%s takes both ends of its range and no more', (key, { min, max }) => {
    const accepted = [min - 1, min, max, max + 1].map(value => !messages({ [key]: value }))
    expect(accepted).toEqual([false, true, true, false])
  })

  test.each(Object.entries(LIMITS.lists))('%s is bounded in items and in their length', (key, { items, length }) => {
    const item = { allowedScripts: 'Thai', disabledRules: RULES[0].id }[key] ?? 'x'.repeat(length)
    expect(messages({ [key]: Array(items).fill(item) })).toBeUndefined()
    expect(messages({ [key]: Array(items + 1).fill(item) })).toEqual([expect.stringContaining(`at most ${items}`)])
    expect(messages({ [key]: ['x'.repeat(length + 1)] })).toEqual([expect.stringContaining(`1 to ${length}`)])
  })

  test('every fault is named, up to twenty', () => {
    expect(validate({ mode: 1, enabled: true, minScore: -1 }).issues.map(({ key }) => key)).toEqual([
      'mode',
      'minScore',
    ])
    expect(messages({ skipModels: Array(200).fill(0) })).toHaveLength(20)
  })

  test('a message stays short and inert, whatever it quotes', () => {
    const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000))
    const hostile = '\u001b[2J\u202e\u2028'.repeat(5000)
    const config = { mode: deep, [hostile]: 1, ruleSet: hostile, defenses: { user: [deep, hostile] } }
    expect(messages(config)).toHaveLength(5)
    for (const message of messages(config)) expect(message).toMatch(/^[ -~]{1,700}$/)
  })

  test('any value is refused by its key, or gives settings that are valid themselves', async () => {
    await fc.assert(
      fc.property(fc.constantFrom(...SETTING_KEYS), fc.anything(), (key, given) => {
        const { value, issues } = validate({ [key]: given })
        if (issues) expect(issues[0].message).toContain(key)
        else expect(validate(value)).toEqual({ value })
      }),
      { numRuns: 1000 },
    )
  })
})

describe('a rule id that this version does not know', () => {
  const saved = { disabledRules: ['from-another-version'] }

  test('opens from the file, and may stay when the list is changed', () => {
    const change = { disabledRules: [...saved.disabledRules, RULES[0].id] }
    expect(parseSaved(saved)).toEqual(saved)
    expect(parseChange(change, saved)).toEqual(change)
  })

  test('cannot be newly saved', () => {
    expect(() => parseChange(saved, {})).toThrow('is not a rule')
  })
})
