// Making folders and appending lines, in batches, for files that only their owner may read.
import fs from 'node:fs'
import path from 'node:path'

// What root writes in a user's folder must stay the user's, or the user's own host could no longer read it.
const isRoot = (): boolean => process.getuid?.() === 0

/** Under root, gives `file` to the owner of `model`. */
export function handOver(file: string, model = path.dirname(file)): void {
  if (!isRoot()) return
  const { uid, gid } = fs.statSync(model)
  const now = fs.lstatSync(file)
  // Only if need be: a file system that has no owners may refuse.
  if (now.uid !== uid || now.gid !== gid) fs.lchownSync(file, uid, gid)
}

/** Makes an owner-only folder, and those above it that are missing. */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder) || folder === path.dirname(folder)) return
  makeFolder(path.dirname(folder))
  if (fs.mkdirSync(folder, { recursive: true, mode: 0o700 })) handOver(folder)
}

export const LINE_FEED = 10

/** Appends whole lines to an owner-only file in one write, so that those of two processes cannot mix. */
export function appendLines(file: string, lines: string): void {
  makeFolder(path.dirname(file))
  const fd = fs.openSync(file, 'a+', 0o600)
  try {
    const { size } = fs.fstatSync(fd)
    if (size === 0) handOver(file)
    // A kill or a full disk can leave half a line, which would swallow the next one.
    const last = Buffer.alloc(1)
    const endsMidLine = size > 0 && fs.readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== LINE_FEED
    fs.writeFileSync(fd, endsMidLine ? `\n${lines}` : lines)
  } finally {
    fs.closeSync(fd)
  }
}

/** Items that are written together when the event loop next turns, or at once when their sizes reach `limit`. */
export class Batch<Item> {
  private readonly limit: number
  private readonly write: (items: Item[]) => void
  private readonly items: Item[] = []
  private size = 0
  private scheduled: NodeJS.Immediate | undefined

  constructor(limit: number, write: (items: Item[]) => void) {
    this.limit = limit
    this.write = write
  }

  add(item: Item, size = 1): void {
    if (this.items.push(item) === 1) {
      this.scheduled = setImmediate(this.flush)
      // A headless run may call `process.exit` before the event loop turns again.
      process.on('exit', this.flush)
    }
    this.size += size
    if (this.size >= this.limit) this.flush()
  }

  /** Writes what is waiting, and leaves no timer or listener. */
  readonly flush = (): void => {
    clearImmediate(this.scheduled)
    process.off('exit', this.flush)
    this.size = 0
    if (this.items.length > 0) this.write(this.items.splice(0))
  }
}
