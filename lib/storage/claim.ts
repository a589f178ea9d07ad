// A lock between processes that a kill cannot leave stuck. Each contender creates a file of its own beside the
// target, then looks for the others'. If two overlap, at least one sees the other and withdraws.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { head } from '../core/text/sample.ts'
import { codeOf } from './errors.ts'

/** A claim is held for milliseconds. One this old belongs to a hung process, or its pid has been reused. */
export const STALE_MS = 5000

const MAX_NAME = 60

export interface Claim {
  /** Open for writing. Renaming the file over the target commits it, and fails if the claim was taken away. */
  fd: number
  file: string
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

/** Removes the claim if its owner is gone. */
function isHeld(file: string, pid: number): boolean {
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  if (stats && isRunning(pid) && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS) return true
  fs.rmSync(file, { force: true })
  return false
}

/** The names of the claims in `folder`, on any of its files. */
export const claimsIn = (folder: string): string[] => fs.readdirSync(folder).filter(name => name.includes('.claim-'))

/** Runs `use` as the only claimant of `target`. If another process has it, returns `undefined` at once. */
export function withClaim<Result>(
  target: string,
  use: (claim: Claim) => Result,
  listClaims = claimsIn,
): Result | undefined {
  const folder = path.dirname(target)
  // Cut short, as the claim's name must fit where the target's does.
  const prefix = `.${head(path.basename(target), MAX_NAME)}.claim-`
  const own = `${prefix}${process.pid}-${randomUUID()}`
  const file = path.join(folder, own)
  const fd = fs.openSync(file, 'wx', 0o600)
  try {
    const rivals = listClaims(folder).filter(name => name.startsWith(prefix) && name !== own)
    const held = rivals.some(name => isHeld(path.join(folder, name), parseInt(name.slice(prefix.length), 10)))
    return held ? undefined : use({ fd, file })
  } finally {
    fs.closeSync(fd)
    fs.rmSync(file, { force: true })
  }
}
