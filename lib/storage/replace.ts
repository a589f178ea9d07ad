// Replaces a file in one step, under a lock between processes that a kill cannot leave stuck. Each contender creates
// a file of its own beside the target (a claim), then looks for the others'. If two overlap, at least one sees the
// other and withdraws.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { say } from '../core/messages/disk.ts'
import { Explained } from '../core/messages/message.ts'
import { head } from '../core/text/sample.ts'
import { codeOf, unlessMissing } from './errors.ts'
import { handOver, makeFolder } from './write.ts'

/** A claim is held for milliseconds. One this old belongs to a hung process, or its pid has been reused. */
const STALE_MS = 5000

const MAX_NAME = 60

interface Claim {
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

/** What Windows answers while a reader, an indexer or a virus scanner has the file open. */
const IN_USE = ['EPERM', 'EBUSY', 'EACCES']

/** Where a write to `file` must land so that a symbolic link, even a dangling one, stays a link. */
function linkTarget(file: string): string {
  const real = unlessMissing(() => fs.realpathSync(file))
  if (real !== undefined) return real
  if (!unlessMissing(() => fs.lstatSync(file))?.isSymbolicLink()) return file
  return linkTarget(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file)))
}

/** Makes the claim's file ready to take the place of `target`: on the disk, and with its owner and mode. */
export function fill({ fd, file }: Claim, target: string, content: string | Uint8Array, newMode?: number): void {
  const existing = fs.statSync(target, { throwIfNoEntry: false })
  // A rename would replace a file that its owner made read-only.
  if (existing) fs.accessSync(target, fs.constants.W_OK)
  fs.writeFileSync(fd, content)
  handOver(file, existing && target)
  if (existing && fs.fstatSync(fd).gid !== existing.gid && process.getgroups?.().includes(existing.gid)) {
    fs.fchownSync(fd, -1, existing.gid)
  }
  const mode = existing?.mode ?? newMode
  // Only if need be: a file system that has no modes may refuse.
  if (mode !== undefined && fs.fstatSync(fd).mode !== mode) fs.fchmodSync(fd, mode)
  fs.fsyncSync(fd)
}

/** Renames the new file over the target. Gives false if that failed for a passing reason, and should be tried again. */
function rename(file: string, target: string): boolean {
  try {
    fs.renameSync(file, target)
    return true
  } catch (error) {
    const code = codeOf(error) ?? ''
    // ENOENT means that another process took our lock for stale and removed it.
    if (code === 'ENOENT' || (process.platform === 'win32' && IN_USE.includes(code))) return false
    throw error
  }
}

interface ReplaceOptions {
  /** The mode of a file that is new. By default it is owner-only. */
  mode?: number
  /** Called at the last moment with the stats of the replacement. It throws to keep the old file. */
  confirm?(replacement: fs.Stats): void
  /** In place of `claimsIn`. */
  listClaims?(folder: string): string[]
}

/**
 * Replaces `file` atomically with what `write` returns, unless that is `undefined`. No other process of ours replaces
 * it between the call of `write` and the replacement, so `write` may read it. `write` may be called more than once.
 */
export async function replaceFile(
  file: string,
  write: () => string | Uint8Array | undefined,
  { mode, confirm, listClaims }: ReplaceOptions = {},
): Promise<void> {
  const target = linkTarget(file)
  makeFolder(path.dirname(target))
  const deadline = performance.now() + 2 * STALE_MS
  const attempt = (claim: Claim): boolean => {
    const content = write()
    if (content === undefined) return true
    fill(claim, target, content, mode)
    confirm?.(fs.fstatSync(claim.fd))
    return rename(claim.file, target)
  }
  while (!withClaim(target, attempt, listClaims)) {
    if (performance.now() > deadline) throw new Explained(say('disk.busy'))
    await sleep(Math.random() * 30)
  }
}
