// Runs a response that is known whole through the pipeline, for trials and for saved sessions.
import type { Call } from '../calls/schema.ts'
import type { Continue, Decision, Deny, Finish, StreamEvent } from './events.ts'
import { wholeCall } from './events.ts'
import { filterStream } from './pipeline.ts'
import type { ResponseContext } from './response.ts'

export interface WholeResponse {
  readonly reasoning?: string
  readonly text?: string
  readonly calls?: readonly Call[]
  readonly finish?: Finish['reason']
}

/** What a host would have been given. After a `decision`, none of the calls would have run. */
export interface Replayed {
  reasoning: string
  text: string
  calls: Call[]
  denied: Deny[]
  decision?: Decision
  continued?: Continue
}

async function* eventsOf({ reasoning, text, calls = [], finish = 'done' }: WholeResponse): AsyncGenerator<StreamEvent> {
  for (const [index, kind, words] of [
    [0, 'reasoning', reasoning],
    [1, 'text', text],
  ] as const) {
    if (words)
      yield* [
        { type: 'start', index, kind },
        { type: kind, index, text: words },
        { type: 'end', index },
      ]
  }
  for (const [at, call] of calls.entries())
    yield* [{ type: 'start', index: at + 2, kind: 'call' }, ...wholeCall(at + 2, call)]
  yield { type: 'finish', reason: finish }
}

export async function replayResponse(whole: WholeResponse, response: ResponseContext): Promise<Replayed> {
  const replayed: Replayed = { reasoning: '', text: '', calls: [], denied: [] }
  const asIs = (event: StreamEvent): StreamEvent[] => [event]
  for await (const event of filterStream(eventsOf(whole), { read: asIs, write: asIs }, response)) {
    if (event.type === 'text' || event.type === 'reasoning') replayed[event.type] += event.text
    else if (event.type === 'end' && event.call) replayed.calls.push(event.call)
    else if (event.type === 'deny') replayed.denied.push(event)
    else if (event.type === 'decision') replayed.decision = event
    else if (event.type === 'continue') replayed.continued = event
  }
  return replayed
}
