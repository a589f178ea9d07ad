// What the core may know of a conversation. The proxy keeps no session, so it all comes from the request's messages.
import type { Call } from '../../core/calls/schema.ts'
import { actionsOf } from '../../core/judge/actions.ts'
import type { ModelRequest } from '../../core/output/response.ts'
import type { ChatMessage } from '../../core/session/conversation.ts'
import { fileOf } from '../../core/session/tools.ts'
import { tryParseJson } from '../../core/text/json-value.ts'
import type { FinishedCall } from '../../core/turn/repeated-failures.ts'
import { argumentsText, textOfContent, type WireMessage, type WireRequest } from './wire.ts'

/** Agents put their own context into user messages, inside this element. */
const REMINDER = /<system-reminder>[^]*?(?:<\/system-reminder>|$)/g

const callsIn = ({ tool_calls }: WireMessage): Call[] =>
  (tool_calls ?? []).map(call => ({
    id: call.id ?? '',
    name: call.function?.name ?? '',
    arguments: argumentsText(call),
  }))

function messagesOf(wire: readonly WireMessage[]): ChatMessage[] {
  const messages: ChatMessage[] = []
  for (const message of wire) {
    const text = textOfContent(message.content)
    if (message.role === 'assistant')
      messages.push({ from: 'model', text, callIds: callsIn(message).map(call => call.id) })
    else if (message.role !== 'user') messages.push({ from: message.role === 'tool' ? 'tool' : 'host', text })
    else {
      // Neighbouring user messages are one request, since only one of them may have been typed.
      const earlier = messages.at(-1)?.from === 'user' ? `${messages.pop()?.text}\n` : ''
      const typed = (earlier + text.replace(REMINDER, '')).trim()
      messages.push(...(text.match(REMINDER) ?? []).map(context => ({ from: 'host', text: context }) as const))
      if (typed) messages.push({ from: 'user', text: typed })
    }
  }
  return messages
}

export function modelRequestOf({ model, messages, tools, tool_choice }: WireRequest, provider: string): ModelRequest {
  const offered = tool_choice === 'none' ? [] : (tools ?? []).flatMap(tool => tool.function ?? [])
  return { provider, model, messages: messagesOf(messages), tools: offered }
}

/** The protocol has no mark for a failed call, so these are the words that agents use. */
const FAILURE =
  /^\W{0,3}(?:error|failed|enoent|could not|file not found)\b|^<tool_use_error>|\bexit(?:ed with)? (?:code|status):? [1-9]/i

/** For each of the model's messages, its calls with their results. */
export function stepsOf(messages: readonly WireMessage[]): FinishedCall[][] {
  const steps: FinishedCall[][] = []
  let waiting: Call[] = []
  for (const message of messages) {
    if (message.role === 'assistant') {
      waiting = callsIn(message)
      steps.push([])
    }
    const call = message.role === 'tool' && waiting.find(({ id }) => id === message.tool_call_id)
    const result = call ? textOfContent(message.content) : ''
    if (call)
      steps
        .at(-1)
        ?.push({ ...call, result, hasFailed: FAILURE.test(result.slice(0, 40) + result.slice(40).slice(-200)) })
  }
  return steps
}

const LINE_NUMBER = /^ *\d+(?:[:|] ?|[\t→])/

function withoutLineNumbers(shown: string): string {
  const lines = shown.split('\n')
  const numbered = lines.filter(line => LINE_NUMBER.test(line))
  return lines.length - numbered.length > 8 || numbered.length === 0
    ? shown
    : numbered.map(line => `${line.replace(LINE_NUMBER, '')}\n`).join('')
}

/** What the file held when the model last read or wrote it, with the edits since. */
export function fileInHistory(steps: readonly FinishedCall[][], path: string): string | undefined {
  // Parsing every call would be slow, and one that is about the file must at least hold its name.
  const name = /[\w.-]*$/.exec(path.slice(-200))?.[0] ?? ''
  let content: string | undefined
  for (const call of steps.flat().filter(made => !made.hasFailed && made.arguments.includes(name))) {
    const isRead = /read|view/i.test(call.name) && fileOf(call.name, tryParseJson(call.arguments)) === path
    if (isRead) content = withoutLineNumbers(call.result)
    for (const write of actionsOf(call)) {
      if (write.kind !== 'write' || write.path !== path) continue
      const { fragment, replaced, after } = write
      content = !fragment ? after : replaced ? content?.replace(replaced, () => after) : content && content + after
    }
  }
  return content
}
