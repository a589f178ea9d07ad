// The user's saved settings, as the commands read and change them.
import { randomUUID } from 'node:crypto'
import { weakeningOf } from '../core/actions/policy/weakening.ts'
import { say } from '../core/messages/command/common.ts'
import { explain, Explained, sentences, textOf } from '../core/messages/message.ts'
import { auditLine } from '../core/records/audit-line.ts'
import type { NewRecord } from '../core/records/record.ts'
import { Reporter } from '../core/records/reporter.ts'
import { CFG, type Settings } from '../core/settings/settings.ts'
import { inertJson } from '../core/text/escape.ts'
import { AuditFile } from '../storage/audit-file.ts'
import { dataFolder } from '../storage/paths.ts'
import { NotSaved, SettingsFile } from '../storage/settings-file.ts'
import { note, warn, words } from './terminal.ts'

let file: SettingsFile | undefined

export const settingsFile = (): SettingsFile => (file ??= new SettingsFile(dataFolder()))

/** A command has no last good settings to fall back on, so a bad file stops it. */
export function readSaved(): Partial<Settings> {
  const { saved, problem } = settingsFile().read()
  if (problem) throw new Explained(textOf(problem))
  return saved
}

export const inForce = (): Settings => ({ ...CFG, ...settingsFile().read().saved })

/** A setting as a row of a table: its key, where its value comes from, and the value. */
export function settingRow(key: keyof Settings, saved: Partial<Settings>): string[] {
  return [key, words(say(key in saved ? 'source.saved' : 'source.default')), inertJson(saved[key] ?? CFG[key])]
}

function audit(record: NewRecord): void {
  try {
    new AuditFile(dataFolder()).append(auditLine({ id: randomUUID(), time: new Date().toISOString(), ...record }))
  } catch (error) {
    warn(say('config.unrecorded', { cause: explain(error) }))
  }
}

/** No host may be running to see the change, so the command makes the record. */
function reportWeakening(before: Settings, after: Settings): void {
  const finding = weakeningOf(before, after)
  if (!finding) return
  warn(finding.reason)
  if (before.auditFile || after.auditFile) new Reporter({ print() {}, keep: audit }, {}, after).scored(finding)
}

/** With `overwrite`, a file that cannot be understood is replaced, and a copy kept. */
export async function save(change: object, overwrite = false): Promise<void> {
  const before = inForce()
  try {
    const copy = await settingsFile().save(change, { overwrite })
    if (copy) note(say('config.copy', { copy }))
  } catch (error) {
    if (!(error instanceof NotSaved) || error.kind === 'disk') throw error
    throw new Explained(sentences(error.text, say('config.overwrite')))
  }
  reportWeakening(before, inForce())
}
