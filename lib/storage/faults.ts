import { type Fault, isRecent, saveFault } from './faults-file.ts'

/** A guard may fault at every chunk, so one hook's fault is saved at most this often. */
const SAVE_EVERY_MS = 60_000

/** The guards that have faulted in this process. A loss of protection must never be silent. */
export class Faults {
  private readonly folder: string
  private readonly faults = new Map<string, { fault: Fault; savedAt: number }>()

  constructor(folder: string) {
    this.folder = folder
  }

  add(where: string, message: string): void {
    const earlier = this.faults.get(where)
    const now = Date.now()
    const fault = { where, message, time: new Date(now).toISOString(), count: (earlier?.fault.count ?? 0) + 1 }
    const isDue = !earlier || now - earlier.savedAt >= SAVE_EVERY_MS
    this.faults.set(where, { fault, savedAt: isDue ? now : earlier.savedAt })
    try {
      if (isDue) saveFault(this.folder, fault)
    } catch {
      // The fault is on stderr and on the page all the same.
    }
  }

  list(): Fault[] {
    return Array.from(this.faults.values(), ({ fault }) => fault).filter(isRecent)
  }
}
