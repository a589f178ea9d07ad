// A session that is played through the plugin's hooks. Nothing is run: each call's result is given.

export type Waterfall = (event: string, ...args: unknown[]) => unknown

export interface Step {
  tool: string
  args: object
  result?: string
}

interface PlayedMessage {
  content: { text: string }[]
}

interface PlayedDecision {
  kind: string
  reason?: string
  content?: { text: string }[]
  additionalContexts?: PlayedMessage[]
  messages?: PlayedMessage[]
}

/** What the model gets for a call. */
export interface Reply {
  denial?: string
  text?: string
  notices?: string[]
}

let serial = 0

const blocks = (text: string): object[] => [{ type: 'text', text }]
const textsOf = (messages: PlayedMessage[] = []): string[] => messages.map(({ content }) => content[0]?.text ?? '')

export class PlayedSession {
  readonly agent: { session: { id: string; header: object; events: object[] }; options: object }
  private readonly waterfall: Waterfall
  private turn = 0

  constructor(waterfall: Waterfall, header: object = {}, events: object[] = []) {
    this.waterfall = waterfall
    const session = { id: `session-${++serial}`, header: { cwd: '/made-up/project', ...header }, events }
    this.agent = { session, options: { provider: 'p', model: 'm' } }
  }

  /** Begins a turn with a message from the user, or from another `kind` of source. Gives the texts that the model gets. */
  async say(text: string, kind = 'user'): Promise<string[]> {
    const messages = [{ id: `message-${++serial}`, role: 'user', content: blocks(text), source: { kind } }]
    const turn = ++this.turn
    const enter = (): object => ({ kind: 'enter', messages })
    const given = (await this.waterfall(
      'agent/pre-step',
      { agent: this.agent, turn, messages },
      enter,
    )) as PlayedDecision
    return textsOf(given.messages)
  }

  async call({ tool, args, result = '' }: Step): Promise<Reply> {
    const callId = `call-${++serial}`
    const exec = { name: tool, callId, rootCallId: callId, arguments: args, agent: this.agent }
    const gate = (await this.waterfall('tools/pre-execute', exec, () => ({ kind: 'allow' }))) as PlayedDecision
    if (gate.kind !== 'allow') return { denial: gate.reason ?? gate.kind }
    const accept = (): PlayedDecision => ({ kind: 'accept' })
    const given = (await this.waterfall(
      'tools/post-execute',
      exec,
      { content: blocks(result) },
      accept,
    )) as PlayedDecision
    const notices = textsOf(given.additionalContexts)
    return { text: given.content?.[0]?.text ?? result, notices }
  }
}
