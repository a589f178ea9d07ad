import { expect, it } from 'vitest'
import { endingOfTurn } from '../../../client/conversation/ending.ts'
import { FILTERED } from '../../../lib/core/messages/endings.ts'
import { endingMessage } from '../../../lib/hosts/dsh/failure-tag.ts'
import STORED from '../../fixtures/stored-by-2.0.0/failures.json'

const endedBy = error => endingOfTurn({ end: { data: { reason: { error } } } })

it('reads what version 2.0.0 left in sessions, and is not misled by a file’s name', () => {
  expect(STORED.map(endedBy)).toEqual([
    { code: 'script', facts: { script: 'Cyrillic', codePoint: 'U+041F' } },
    { code: 'script', facts: { script: 'Unknown', codePoint: 'U+E0A0' } },
    { code: 'rejections', facts: { rules: 'PROTO,KW' } },
  ])
})

it('goes by the tag where there is one, whatever the words', () => {
  const ending = { code: 'loop', facts: {} }
  const words = STORED[0].message.replace('llm-injection-filter: ', '')
  expect(endedBy({ code: FILTERED, message: endingMessage(words, ending) })).toEqual(ending)
})

it.each([undefined, { ...STORED[0], code: 'UNKNOWN' }, { code: FILTERED, message: 'another plugin: blocked' }])(
  'leaves a turn that ended with %j alone',
  error => expect(endedBy(error)).toBeUndefined(),
)
