// The user's saved settings, as the commands read and change them.
import { CFG, type Settings } from '../config/settings.ts'
import { dataFolder } from '../disk/home.ts'
import { NotSaved, SettingsFile } from '../disk/settings-file.ts'
import { say } from '../messages/command/common.ts'
import { Explained } from '../messages/explained.ts'
import { sentences } from '../messages/message.ts'
import { textOf } from '../messages/worded.ts'
import { note } from './terminal.ts'

let file: SettingsFile | undefined

export const settingsFile = (): SettingsFile => (file ??= new SettingsFile(dataFolder()))

/** A command has no last good settings to fall back on, so a bad file stops it. */
export function readSaved(): Partial<Settings> {
  const { saved, problem } = settingsFile().read()
  if (problem) throw new Explained(textOf(problem))
  return saved
}

export const inForce = (): Settings => ({ ...CFG, ...settingsFile().read().saved })

/** With `overwrite`, a file that cannot be understood is replaced, and a copy kept. */
export async function save(change: object, overwrite = false): Promise<void> {
  try {
    const copy = await settingsFile().save(change, { overwrite })
    if (copy) note(say('config.copy', { copy }))
  } catch (error) {
    if (!(error instanceof NotSaved) || error.kind === 'disk') throw error
    throw new Explained(sentences(error.text, say('config.overwrite')))
  }
}
