import { say } from '../../core/messages/command/scan.ts'
import type { Text } from '../../core/messages/message.ts'
import type { SettingsSource } from './scope.ts'

/** As `--format json` gives it. A count that is optional is absent until there is one. */
export interface Summary {
  findings: number
  /** How many were scanned. In a history, each version of a file counts. */
  files: number
  skipped: { binary: number; large: number }
  errors: number
  filesWithFindings: number
  messagesWithFindings?: number
  /** Of `findings`, those that `--fix` would repair. */
  fixable?: number
  /** These are not among `findings`. */
  fixed?: number
  filesFixed?: number
  accepted?: number
  /** Missing blobs and submodules, which were not scanned. */
  missing?: number
  submodules?: number
  settings: SettingsSource[]
}

export function newSummary(): Summary {
  return { findings: 0, files: 0, skipped: { binary: 0, large: 0 }, errors: 0, filesWithFindings: 0, settings: [] }
}

type Counter = { [Key in keyof Summary]-?: number extends Summary[Key] ? Key : never }[keyof Summary]

export function count(summary: Summary, key: Counter, more = 1): void {
  if (more > 0) summary[key] = (summary[key] ?? 0) + more
}

function found({ findings, files, filesWithFindings, messagesWithFindings: messages }: Summary): Text[] {
  if (findings === 0) return [say('summary.found', { findings, files })]
  const where = { findings, files: filesWithFindings }
  return [
    messages ? say('summary.found-with-messages', { ...where, messages }) : say('summary.found', where),
    say('summary.scanned', { files }),
  ]
}

/** `2 findings in 1 file; 40 files scanned; skipped 1 binary file` */
export function summaryLine(summary: Summary): Text {
  const { skipped, missing, submodules, accepted, errors } = summary
  const counts = Object.entries({ ...skipped, missing, submodules, accepted, errors })
  const others = counts.flatMap(([name, count]) => (count ? say(`summary.${name as 'errors'}`, { count }) : []))
  const parts = [...found(summary), ...others]
  return { en: parts.map(part => part.en).join('; '), zh: parts.map(part => part.zh).join('；') }
}

export function settingsLine({ kind, file = '' }: SettingsSource): Text {
  return kind === 'defaults' ? say('settings.defaults') : say(`settings.${kind}`, { file })
}
