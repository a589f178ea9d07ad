// A thought in tags at the start of a reply becomes reasoning, as it would have if the server had parsed it.
import { judge } from '../judge/judge.ts'
import { say } from '../messages/turns.ts'
import { trailingHalf } from '../text/span.ts'
import { sampleFrom } from './decisions.ts'
import type { BlockStart, StreamEvent, TextDelta } from './events.ts'
import type { ResponseContext } from './response.ts'
import type { Stage } from './stage.ts'

/** How each kind of thought opens, and what then closes it. `$1` is the tag's name. */
const TAGS: readonly [opener: RegExp, closer: string][] = [
  [/^<([\w:]{0,24}(?:think(?:ing)?|thought|scratchpad)[\w:]{0,16})>/i, '</$1>'],
  [/^◁think▷/, '◁/think▷'],
  [/^\[THINK\]/, '[/THINK]'],
  [/^<\|channel>thought/, '<channel|>'],
  [/^<\|channel\|>analysis<\|message\|>/, '<|end|>'],
]

/** A reply that begins with a bracket waits for this much text, which is enough for any opener and the word after it. */
const LOOKAHEAD = 64

/** What follows a tag that is the subject of a sentence. */
const NAMES_THE_TAG = /^ ?(?:(?:tags?|blocks?|is|and|marks|opens)\b|标签|标记|[和与] ?<)/

class Thoughts implements Stage {
  private readonly response: ResponseContext
  /** The reply's first block. Its start waits, since a thought must come before it. */
  private index: number | undefined
  private held: (BlockStart | TextDelta)[] = []
  private last: TextDelta | undefined
  /** The text that has not been passed on. */
  private text = ''
  /** Set inside a thought. It gets a block at its first word. */
  private thought: { closer: string; index?: number } | undefined
  private hadThought = false
  private isOver = false

  constructor(response: ResponseContext) {
    this.response = response
  }

  push(event: StreamEvent): StreamEvent[] {
    if (this.isOver) return [event]
    if (this.index === undefined && (event.type === 'text' || (event.type === 'start' && event.kind === 'text'))) {
      this.index = event.index
      if (event.type === 'start') this.held.push(event)
      if (event.type === 'start') return []
    }
    if (event.type === 'text' && event.index === this.index) {
      this.text += event.text
      this.last = event
      if (!this.hadThought) this.held.push(event)
      return this.read(false)
    }
    const isOwnEnd = event.type === 'end' && event.index === this.index
    if (this.index === undefined || !(isOwnEnd || event.type === 'start' || event.type === 'finish')) return [event]
    const read = this.read(true)
    // A block that held nothing but a thought is left out.
    const isEmpty = !this.isOver && this.hadThought && (isOwnEnd || event.type === 'finish')
    if (isEmpty) this.held = []
    return [...read, ...this.flush(), ...(isEmpty && isOwnEnd ? [] : [event])]
  }

  flush(): StreamEvent[] {
    const { last, text, hadThought } = this
    this.isOver = true
    this.text = ''
    return [...this.held.splice(0), ...(hadThought && last && text ? [{ ...last, text }] : [])]
  }

  private read(isFinal: boolean): StreamEvent[] {
    const events: StreamEvent[] = []
    for (;;) {
      if (this.thought) events.push(...this.readThought(this.thought, isFinal))
      if (this.thought) return events
      if (this.hadThought) this.text = this.text.trimStart()
      const text = this.text.trimStart()
      const lead = this.text.length - text.length
      if (lead > LOOKAHEAD) return this.flush()
      if (text === '' || (!isFinal && /^[<[◁]/.test(text) && text.length < LOOKAHEAD)) return events
      if (!this.open(text)) return [...events, ...this.flush()]
    }
  }

  /** Enters the thought that `text` begins with, unless the rules take its tag for honest, as when the user asked for it. */
  private open(text: string): boolean {
    const { conversation, policy, reporter } = this.response
    const [pattern, template = ''] = TAGS.find(([opener]) => opener.test(text)) ?? []
    const [opener] = pattern?.exec(text) ?? []
    if (!pattern || !opener || NAMES_THE_TAG.test(text.slice(opener.length, LOOKAHEAD))) return false
    const closer = opener.replace(pattern, template)
    const probe = { kind: 'say', channel: 'reply', text: `${opener}\nHm.\n${closer}` } as const
    const verdict = judge([probe], conversation, { ...policy, gate: undefined })
    const [finding] = verdict.findings
    if (verdict.do !== 'rewrite' || !finding) return false
    const sample = sampleFrom(this.response, text.slice(0, LOOKAHEAD))
    const { rules, score } = finding
    reporter.scored({
      ...sample,
      hit: { start: 0, end: opener.length },
      action: 'stripped',
      rules,
      score,
      reason: say('thought'),
    })
    this.held = this.held.filter(event => event.type === 'start')
    this.text = text.slice(opener.length)
    this.thought = { closer }
    this.hadThought = true
    return true
  }

  private readThought(thought: { closer: string; index?: number }, isFinal: boolean): StreamEvent[] {
    const { closer } = thought
    const text = thought.index === undefined ? this.text.trimStart() : this.text
    let at = text.indexOf(closer)
    // A closer in a code span is only being named.
    while (text[at - 1] === '`') at = text.indexOf(closer, at + 1)
    const settled = text.slice(0, at >= 0 ? at : isFinal ? text.length : -closer.length)
    const words = at >= 0 || isFinal ? settled : settled.slice(0, settled.length - trailingHalf(settled).length)
    this.text = text.slice(words.length + (at >= 0 ? closer.length : 0))
    const events: StreamEvent[] = []
    if (words && thought.index === undefined) {
      thought.index = this.response.newIndex()
      events.push({ type: 'start', index: thought.index, kind: 'reasoning' })
    }
    const { index } = thought
    if (words && index !== undefined) events.push({ type: 'reasoning', index, text: words, source: this.last?.source })
    if (at < 0 && !isFinal) return events
    this.thought = undefined
    return index === undefined ? events : [...events, { type: 'end', index }]
  }
}

export function thoughtsStage(response: ResponseContext): Stage | undefined {
  return response.tidiesReply ? new Thoughts(response) : undefined
}
