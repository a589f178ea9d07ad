// What root writes in a user's folder must stay the user's, or the user's own host could no longer read it.
import fs from 'node:fs'
import path from 'node:path'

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
