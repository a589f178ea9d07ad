// Long work that can be done at once, or in steps with the host's other work between them.

/** Work that yields between its steps. */
export type Steps<Result> = Generator<void, Result, void>

/** Lets the host's event loop run. It may give nothing if that has run a moment ago. */
export type Pause = () => Promise<unknown> | undefined

export function atOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next()
  while (!step.done) step = steps.next()
  return step.value
}

export async function paced<Result>(steps: Steps<Result>, pause: Pause | undefined): Promise<Result> {
  let step = steps.next()
  for (; !step.done; step = steps.next()) await pause?.()
  return step.value
}
