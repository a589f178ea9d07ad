/** One line of the benchmark. A value above its limit is a miss. */
export interface Row {
  name: string
  value: number
  unit: string
  limit?: number
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN
}

/** The CPU time of the whole process, so that the collector's threads count and other programs do not. */
async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return user + system
}

/** The cost of `a` over that of `b`: the median of `rounds` pairs, run in alternating order after a warm-up. */
export async function ratio(a: () => unknown, b: () => unknown, rounds = 7): Promise<number> {
  const ratios: number[] = []
  await a()
  await b()
  for (let round = 0; round < rounds; round++) {
    const early = await cpuTime(round % 2 ? a : b)
    const late = await cpuTime(round % 2 ? b : a)
    ratios.push(round % 2 ? early / late : late / early)
  }
  return median(ratios)
}

/** The cost of `work` on `whole` over that on `tenth` ten times, which takes as long and so is measured as exactly. */
export function overTenths(
  work: (text: string) => unknown,
  whole: string,
  tenth: string,
  rounds?: number,
): Promise<number> {
  const tenTenths = async (): Promise<void> => {
    for (let round = 0; round < 10; round++) await work(tenth)
  }
  return ratio(() => work(whole), tenTenths, rounds)
}

/** The longest time for which `work` keeps the event loop, in milliseconds of this thread's CPU time. */
export async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let [longest, last, isDone] = [0, process.threadCpuUsage(), false]
  const tick = (): void => {
    const { user, system } = process.threadCpuUsage(last)
    longest = Math.max(longest, (user + system) / 1000)
    last = process.threadCpuUsage()
  }
  const ticking = (): void => void (isDone || (tick(), setImmediate(ticking)))
  setImmediate(ticking)
  await work()
  tick()
  isDone = true
  return longest
}
