import { RetryBudget } from './retry-budget.ts'

const MAX_REQUESTS = 16
const MAX_LOOPS = 16

/** A longer request is kept by its two ends, where what is asked stands. */
export const MAX_REQUEST = 64_000

/** All that is remembered of one session across its requests. Everything in it is bounded, and goes when it does. */
export class Session {
  readonly id: string
  readonly workspace: string | undefined
  /** The folder that relative paths start from now. Some hosts let a session leave its workspace. */
  directory: string | undefined
  /** Whether a model, and not the user, wrote its requests. */
  readonly isSubagent: boolean
  /** The session that started this subagent, if that is still in memory. */
  readonly parent: Session | undefined
  /** What the user asked, as typed, the latest first. */
  readonly requests: string[] = []
  /** A sample of each of the latest loops that were cut in its subagents' replies. */
  readonly subagentLoops: string[] = []
  /** The host's number for the turn. */
  turn = 0
  budget = new RetryBudget()
  private readonly memories = new Map<unknown, unknown>()
  private readonly turnMemories = new Map<unknown, unknown>()

  constructor(id: string, facts: { workspace?: string; isSubagent?: boolean; parent?: Session } = {}) {
    this.id = id
    this.workspace = this.directory = facts.workspace
    this.isSubagent = facts.isSubagent ?? false
    this.parent = facts.parent
  }

  /** The session that the user has open. */
  get root(): Session {
    return this.parent?.root ?? this
  }

  /** A step of `turn` begins. A new turn has a new budget. */
  beginStep(turn: number): void {
    if (turn === this.turn) return this.budget.step()
    this.turn = turn
    this.budget = new RetryBudget()
    this.turnMemories.clear()
  }

  hear(request: string): void {
    const half = MAX_REQUEST / 2
    this.requests.unshift(request.length > MAX_REQUEST ? `${request.slice(0, half)}\n${request.slice(-half)}` : request)
    this.requests.splice(MAX_REQUESTS)
  }

  /** A loop was cut in this session's reply. */
  looped(sample: string): void {
    this.parent?.subagentLoops.unshift(sample)
    this.parent?.subagentLoops.splice(MAX_LOOPS)
  }

  /** This session's one instance of `Memory`, for a guard that has its own things to remember. */
  recall<Memory>(Memory: new (session: Session) => Memory): Memory {
    if (!this.memories.has(Memory)) this.memories.set(Memory, new Memory(this))
    return this.memories.get(Memory) as Memory
  }

  /** As `recall`, for what is forgotten when the turn ends. */
  recallInTurn<Memory>(Memory: new () => Memory): Memory {
    if (!this.turnMemories.has(Memory)) this.turnMemories.set(Memory, new Memory())
    return this.turnMemories.get(Memory) as Memory
  }
}
