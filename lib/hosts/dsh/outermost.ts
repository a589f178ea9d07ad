import type { Context } from './dsh.ts'

/**
 * Listens outside all other listeners of `event`. Plugins start in no fixed order and the host's own prepend too, so
 * once is not enough: call the function that this returns shortly before the event, to move to the outside again.
 */
export function listenOutermost(ctx: Context, event: string, listener: (...args: never[]) => unknown): () => void {
  const listen = (): (() => void) => ctx.on(event, listener, { prepend: true }) as () => void
  let stop: (() => void) | undefined = listen()
  ctx.effect(() => () => (stop = undefined))
  return () => {
    if (!stop) return
    stop()
    stop = listen()
  }
}
