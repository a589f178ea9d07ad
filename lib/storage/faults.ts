// Faults of the filter itself, each of which costs some protection. They are also written to a file, because `status`
// runs in another process.
import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { tryParseJson } from '../core/text/json-value.ts'
import { textIfThere } from './read.ts'
import { handOver, makeFolder } from './write.ts'

const KINDS = ['silent', 'changed', 'untested'] as const

export interface HookFault {
  /**
   * Absent if a hook threw and let its input through. Otherwise the host never called the hook (`silent`), called it
   * with data of another shape (`changed`), or is a version that the plugin was not tested on (`untested`).
   */
  kind?: (typeof KINDS)[number]
  /** The hook, such as `llm/stream`, or `dsh` for the whole host. */
  where: string
  /** The error, or the version of an untested host. */
  message: string
  /** When it last happened, as ISO 8601. */
  time: string
  count: number
}

const FILE_VERSION = 1

/** A fault is no longer shown once it has not happened for this long. */
const SHOWN_MS = 24 * 60 * 60 * 1000

/** A hook may throw at every chunk, so its fault is saved at most this often. */
const SAVE_EVERY_MS = 60_000

const fileIn = (folder: string): string => path.join(folder, 'faults.json')

const readJson = (folder: string): unknown => tryParseJson(textIfThere(fileIn(folder)))

const isRecent = (fault: HookFault): boolean => Date.now() - Date.parse(fault.time) < SHOWN_MS

const keyOf = ({ kind, where }: Pick<HookFault, 'kind' | 'where'>): string => `${kind} ${where}`

/** The faults of the last day, in any profile. */
export function readFaults(folder: string): HookFault[] {
  const text = v.string()
  const fault = v.object({
    kind: v.optional(v.picklist(KINDS)),
    where: text,
    message: text,
    time: text,
    count: v.number(),
  })
  const parsed = v.safeParse(v.object({ version: v.literal(FILE_VERSION), faults: v.array(fault) }), readJson(folder))
  return parsed.success ? parsed.output.faults.filter(isRecent) : []
}

/** Saves `fault` in place of the last one like it. A file written by a later release is left alone. */
export function saveFault(folder: string, fault: HookFault): void {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FILE_VERSION)) }), readJson(folder))) return
  const faults = [...readFaults(folder).filter(other => keyOf(other) !== keyOf(fault)), fault]
  makeFolder(folder)
  const json = JSON.stringify({ version: FILE_VERSION, faults }, undefined, 2)
  fs.writeFileSync(fileIn(folder), `${json}\n`, { mode: 0o600 })
  handOver(fileIn(folder))
}

/** The faults of this process. */
export class Faults {
  private readonly folder: string
  private readonly faults = new Map<string, { fault: HookFault; savedAt: number }>()

  constructor(folder: string) {
    this.folder = folder
  }

  add(where: string, message: string, kind?: HookFault['kind']): HookFault {
    const key = keyOf({ kind, where })
    const earlier = this.faults.get(key)
    const now = Date.now()
    const fault = { kind, where, message, time: new Date(now).toISOString(), count: (earlier?.fault.count ?? 0) + 1 }
    const isDue = !earlier || now - earlier.savedAt >= SAVE_EVERY_MS
    this.faults.set(key, { fault, savedAt: isDue ? now : earlier.savedAt })
    try {
      if (isDue) saveFault(this.folder, fault)
    } catch {
      // The page still shows the fault.
    }
    return fault
  }

  list(): HookFault[] {
    return Array.from(this.faults.values(), ({ fault }) => fault).filter(isRecent)
  }
}
