import fs from 'node:fs'
import { replaceFile } from '../../storage/replace.ts'
import { say } from '../../core/messages/command/scan.ts'
import { Explained } from '../../core/messages/message.ts'

/** Puts `after` in place of the file at `location` in one step, or throws and leaves the file as it is. */
export function writeRepair(location: string, before: Buffer, after: Buffer): Promise<void> {
  const confirm = (replacement: fs.Stats): void => {
    const { uid, gid, nlink } = fs.statSync(location)
    if (nlink > 1) throw new Explained(say('fix.linked'))
    if (uid !== replacement.uid || gid !== replacement.gid) throw new Explained(say('fix.owner'))
    if (!fs.readFileSync(location).equals(before)) throw new Explained(say('fix.changed'))
  }
  return replaceFile(location, () => after, { confirm })
}
