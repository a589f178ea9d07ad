import fs from 'node:fs'
import path from 'node:path'
import { handOver, makeFolder } from './owner.ts'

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
