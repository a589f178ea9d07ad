import { type CallFormat, token } from '../format.ts'
import { argumentsFrom, begin } from '../grammars.ts'

const CHANNEL = `${token('channel')} ?(?:commentary|analysis)`
const ROLE = `${token('start')}assistant`
const TO = ' ?to=([\\w.-]{1,90})'
const KIND = `(?: ?(?:${token('constrain')})? ?(?:json|code))? ?${token('message')}`
const ANALYSIS = `(?:${ROLE})?${token('channel')}analysis${token('message')}`

/** gpt-oss. The recipient stands before the channel or after it, and the prompt may have held the role. */
export const HARMONY: CallFormat = {
  name: 'Harmony',
  markers: {
    opening: ['<|start|>assistant', '<|channel|>commentary', '<|channel|>analysis'],
    other: ['<|constrain|>', '<|message|>', '<|call|>'],
  },
  example:
    '<|start|>assistant<|channel|>commentary to=functions.read <|constrain|>json<|message|>{"file_path": "a.md"}<|call|>',
  opens: `${ANALYSIS}|${ROLE}${TO}|(?:${ROLE})?${CHANNEL}${TO}`,
  opensReply: `(?:assistant)?${TO} ?${CHANNEL}`,
  *read(reader, calls) {
    // The model's reasoning, which a server that parsed it would not have shown either.
    if (yield* reader.take(ANALYSIS)) yield* reader.until(token('end'))
    yield* reader.take(`${ROLE}|assistant`)
    yield* reader.take(CHANNEL)
    const call = begin(calls, yield* reader.expect(TO))
    yield* reader.take(CHANNEL)
    yield* reader.expect(KIND)
    call.args = argumentsFrom(yield* reader.json())
    // This token stops the model, so most servers leave it out.
    yield* reader.take(token('call'))
  },
}
