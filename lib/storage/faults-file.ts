// The faults of guards, kept so that `status`, which is another process, can show them.
import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { tryParseJson } from '../core/text/json-value.ts'
import { unlessMissing } from './errors.ts'
import { handOver, makeFolder } from './write.ts'

/** A guard threw, and let its input through unchecked. */
export interface Fault {
  /** The hook, such as `llm/stream`. */
  where: string
  message: string
  /** The last time, as ISO 8601. */
  time: string
  count: number
}

/** A fault that has not come back for this long is taken to be over. */
const SHOWN_MS = 24 * 60 * 60 * 1000

const fileIn = (folder: string): string => path.join(folder, 'faults.json')

export const isRecent = (fault: Fault): boolean => Date.now() - Date.parse(fault.time) < SHOWN_MS

/** The faults of the last day, in any profile. */
export function readFaults(folder: string): Fault[] {
  const fault = v.object({ where: v.string(), message: v.string(), time: v.string(), count: v.number() })
  const json = tryParseJson(unlessMissing(() => fs.readFileSync(fileIn(folder), 'utf8')) ?? '')
  const parsed = v.safeParse(v.object({ faults: v.array(fault) }), json)
  return parsed.success ? parsed.output.faults.filter(isRecent) : []
}

/** Saves `fault` in place of the last one of its hook. */
export function saveFault(folder: string, fault: Fault): void {
  const faults = [...readFaults(folder).filter(other => other.where !== fault.where), fault]
  makeFolder(folder)
  fs.writeFileSync(fileIn(folder), `${JSON.stringify({ version: 1, faults }, undefined, 2)}\n`, { mode: 0o600 })
  handOver(fileIn(folder))
}
