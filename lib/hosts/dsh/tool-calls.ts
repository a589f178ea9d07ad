import type { Trust } from '../../core/input/treatment.ts'
import type { ToolExecution } from './dsh.ts'

/** What a result may hold. */
export interface Contents {
  readonly trust: Trust
  readonly hasSkill: boolean
}

const LEAST_TRUSTED_FIRST: readonly Trust[] = ['untrusted', 'untrusted-file', 'trusted']

function both(own: Contents, other: Contents = own): Contents {
  const trust = LEAST_TRUSTED_FIRST.find(level => level === own.trust || level === other.trust) ?? own.trust
  return { trust, hasSkill: own.hasSkill || other.hasSkill }
}

/** Which calls really ran, and what each code-mode program got from its own. */
export class ToolCalls {
  private readonly started = new WeakSet<ToolExecution>()
  /** By session first, as a provider's call ids need not be unique. */
  private readonly programs = new WeakMap<object, Map<string, Contents>>()

  start(exec: ToolExecution): void {
    this.started.add(exec)
  }

  ran(exec: ToolExecution): boolean {
    return this.started.has(exec)
  }

  /** Notes that a call has ended with `own`, and gives what its result may hold. A program's may hold any of its calls'. */
  end(exec: ToolExecution, own: Contents): Contents {
    const owner = exec.agent?.session ?? this
    const programs = this.programs.get(owner) ?? new Map<string, Contents>()
    const all = both(own, programs.get(exec.rootCallId))
    if (exec.parent === undefined) {
      programs.delete(exec.rootCallId)
      return all
    }
    this.programs.set(owner, programs.set(exec.rootCallId, all))
    return own
  }
}
