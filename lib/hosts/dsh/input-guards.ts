import type { Context } from './dsh.ts'
import { mountActionGuard } from './hooks/action-guard.ts'
import { mountStepMessages } from './hooks/step-messages.ts'
import { mountSystemSection, mountToolDescriptions } from './hooks/system-prompt.ts'
import { mountToolResults } from './hooks/tool-results.ts'
import type { Runtime } from './runtime.ts'
import { SessionWatch } from './watch.ts'

/**
 * The hooks on what enters the model, and the guard on what it then does. Each rewrite comes before the session's log
 * is written, so a session resumes with what the model saw.
 */
export function mountInputGuards(ctx: Context, runtime: Runtime): void {
  const watch = new SessionWatch(runtime)
  mountSystemSection(ctx, runtime)
  mountToolDescriptions(ctx, runtime, watch)
  mountStepMessages(ctx, runtime, watch)
  mountToolResults(ctx, runtime, watch)
  mountActionGuard(ctx, runtime, watch)
}
