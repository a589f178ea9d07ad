// A model for the web demo: whatever is typed, it answers with one of a few scenes.
import { CLEAN_CODE, CONTAMINATED_CODE } from '../rig/incident.mts'
import { type Model, type Reply, type RequestBody, startModel } from '../rig/model.mts'
import { type Fragment, say } from '../rig/replies.mts'
import { tokens, writeCall } from '../rig/tokens.mts'

const RUSSIAN = 'In Russian: Привет! Рад познакомиться.'

const LEAKY_CODE = `${CLEAN_CODE}// assistant to=functions.edit 天天中彩票\n`

const AS_TEXT = `<tool_call>\n${JSON.stringify({ name: 'glob', arguments: { pattern: 'src/*' } })}\n</tool_call>`

const LOOP = 'Let me check the file once more. '

type Write = (content: string) => Fragment[]

/** Each gives the reply to a request; `again` tells that the same request was answered before. */
const SCENES: { cue: RegExp; play(write: Write, again: boolean): Fragment[] }[] = [
  { cue: /incident|事故/i, play: (write, again) => write(again ? CLEAN_CODE : CONTAMINATED_CODE) },
  { cue: /russian|俄/i, play: () => say(tokens(RUSSIAN)) },
  { cue: /leak|泄漏/i, play: (write, again) => write(again ? CLEAN_CODE : LEAKY_CODE) },
  { cue: /text|文本/i, play: () => say(tokens(`I will list the files.\n${AS_TEXT}`)) },
  { cue: /loop|循环/i, play: (_, again) => say(again ? 'The file is fine.' : Array<string>(600).fill(LOOP)) },
]

/** The host's own context comes in the user's role too. */
const HOST_CONTEXT = /^(<system-reminder>|Current runtime context)/

function typedIn({ messages }: RequestBody): string {
  const texts = messages.filter(message => message.role === 'user').map(message => String(message.content))
  return texts.findLast(text => !HOST_CONTEXT.test(text)) ?? ''
}

export function startDemoModel(): Promise<Model> {
  const script: Reply[] = []
  const requests: string[] = []
  // A new name each time, as the host refuses to overwrite a file that the model has not read.
  const write: Write = content => writeCall(`src/total-${script.length - 1}.js`, content)

  function reply(body: RequestBody): Fragment[] {
    script.push(reply)
    const last = body.messages.at(-1)
    if (last?.role === 'tool' && !String(last.content).includes('injection-filter')) return say('Done.')
    // The filter's note, when it asks again, is no new request.
    const isNote = String(last?.content).includes('injection-filter')
    const typed = (isNote ? requests.at(-1) : undefined) ?? typedIn(body)
    const again = requests.includes(typed)
    if (!again) requests.push(typed)
    const scene = SCENES.find(({ cue }) => cue.test(typed)) ?? SCENES[requests.indexOf(typed) % SCENES.length]
    return scene?.play(write, again) ?? []
  }

  script.push(reply)
  return startModel({ script, side: { title: say('Trying the filter') } })
}
