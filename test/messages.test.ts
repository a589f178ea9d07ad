import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { endingMessage, endingOf } from '../lib/hosts/dsh/failure-tag.ts'
import { catalog, languageOf } from '../lib/core/messages/message.ts'
import { run, textBlock } from './support/streams.ts'

const modules = import.meta.glob(['../lib/core/messages/**/*.ts'], { eager: true })
const texts = Object.entries(modules).flatMap(([file, exports]) =>
  Object.values(exports).flatMap(value =>
    Object.entries(value.texts ?? {}).map(([code, text]) => ({ file, code, ...text })),
  ),
)
const slots = template => [...new Set(Array.from(template.matchAll(/\{(\w+)\}/g), ([, name]) => name))].sort()

it('every message has the same slots in both languages, and its Chinese is not its English', () => {
  expect(texts.length).toBeGreaterThan(200)
  expect(texts.filter(({ en, zh }) => slots(en).join() !== slots(zh).join())).toEqual([])
  expect(texts.filter(({ en, zh }) => /[a-z]{3} [a-z]{3}/.test(en) && !/\p{sc=Han}/u.test(zh))).toEqual([])
})

it('a value is text, even where it looks like a slot or a replacement pattern', () => {
  const say = catalog({ found: { en: '{count} {count|file|files} in {place}', zh: '{place}中有 {count} 个文件' } })
  expect(say('found', { count: 1, place: '{count} $&' })).toEqual({
    code: 'found',
    en: '1 file in {count} $&',
    zh: '{count} $&中有 1 个文件',
  })
})

it.each([
  ['en', { LANG: 'zh_CN.UTF-8' }, 'zh', 'en'],
  ['auto', { LANG: 'en_US' }, 'zh', 'zh'],
  ['auto', { LC_ALL: 'C', LANG: 'zh_CN' }, undefined, 'en'],
  ['auto', { LC_ALL: '', LC_MESSAGES: 'zh_TW', LANG: 'C' }, undefined, 'zh'],
  ['auto', {}, undefined, 'en'],
])('language %s with %j and the host at %s is %s', (setting, env, host, language) =>
  expect(languageOf(setting, env, host)).toBe(language),
)

describe('the tag of a failed turn', () => {
  it('gives back its facts, whatever they and the words before it hold', () =>
    fc.assert(
      fc.property(fc.string(), fc.string({ unit: 'binary', minLength: 1 }), (words, file) => {
        const ending = { code: 'rejections', facts: { file } }
        expect(endingOf({ code: 'RESPONSE_FILTERED', message: endingMessage(`${words} [loop]`, ending) })).toEqual(
          ending,
        )
      }),
    ))

  it('is the same under a banner in Chinese, whose record and log lines keep their English', async () => {
    const { failure, records, lines } = await run(textBlock('aฤ'), {}, { language: 'zh' })
    expect(failure.message).toMatch(/^llm-injection-filter: 已拦截.*Thai.*均衡/)
    expect(endingOf(failure)).toEqual({ code: 'script', facts: { script: 'Thai', codePoint: 'U+0E24' } })
    expect(records).toMatchObject([
      {
        code: 'script.blocked',
        reason: expect.stringMatching(/^blocked "ฤ"/),
        reasonZh: expect.stringContaining('回复'),
      },
    ])
    expect(lines.join()).not.toMatch(/\p{sc=Han}/u)
  })
})
