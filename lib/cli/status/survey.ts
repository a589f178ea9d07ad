// What is in force on this machine and in this folder, and what is broken.
import fs from 'node:fs'
import path from 'node:path'
import { version } from '../../../package.json'
import type { ProjectSettings } from '../../core/settings/project.ts'
import { CFG, presetOf, type Settings } from '../../core/settings/settings.ts'
import { AuditFile } from '../../storage/audit-file.ts'
import { unlessMissing } from '../../storage/errors.ts'
import { readFaults } from '../../storage/faults-file.ts'
import { dataFolder } from '../../storage/paths.ts'
import { IGNORE_FILE, parseList, readListBytes } from '../../storage/ignore-lists.ts'
import { nearestFile, parseProject, PROJECT_FILE, readProjectBytes, repositoryOf } from '../../storage/project-file.ts'
import { WatchedFile } from '../../storage/watched-file.ts'
import { say } from '../../core/messages/command/setup.ts'
import { explain, type Text, textOf } from '../../core/messages/message.ts'
import { settingsFile } from '../saved.ts'
import { existingProfiles, type Profile } from '../setup/profiles.ts'
import { type Row, rowOf } from './row.ts'

export interface InForce {
  enabled: boolean
  preset: ReturnType<typeof presetOf>
}

export interface ProfileState extends InForce {
  name: string
  hasPlugin: boolean
  version?: string
  source?: string
  /** The row's values that no saved one overrides, and their file. */
  row: Partial<Settings>
  rowFile?: string
}

export interface Survey extends InForce {
  version: string
  settingsFile: string
  saved: Partial<Settings>
  profiles: ProfileState[]
  project: { file?: string; settings?: ProjectSettings; ignoreFile?: string }
  problems: Text[]
}

type Report = (problem: Text) => void

const stateOf = (settings: Settings): InForce => ({ enabled: settings.enabled, preset: presetOf(settings) })

function faultOf({ name, folder, isReadable, source, isListed, installed }: Profile): Text | undefined {
  if (!isReadable) return say('profile.unreadable', { file: path.join(folder, 'package.json') })
  if (isListed && !installed) return say('profile.dangling', { name, source: source ?? '' })
  if (source !== undefined && !isListed) return say('profile.unlisted', { name })
  const isOriginal = isListed && installed?.version.startsWith('1.')
  return isOriginal ? say('profile.original', { name }) : undefined
}

function profileState(profile: Profile, saved: Partial<Settings>, report: Report): ProfileState {
  const { name, source, isListed, installed } = profile
  const fault = faultOf(profile)
  if (fault) report(fault)
  let row: Row = { config: {}, isDisabled: false }
  try {
    if (isListed) row = rowOf(profile)
  } catch (error) {
    report(explain(error))
  }
  const hasPlugin = isListed && installed !== undefined
  const { enabled, preset } = stateOf({ ...CFG, ...row.config, ...saved })
  const inForce = Object.fromEntries(Object.entries(row.config).filter(([key]) => !(key in saved)))
  const state = { enabled: hasPlugin && enabled && !row.isDisabled, preset }
  return { name, hasPlugin, version: installed?.version, source, ...state, row: inForce, rowFile: row.file }
}

function projectState(report: Report): Survey['project'] {
  const folder = process.cwd()
  const top = repositoryOf(folder) ?? folder
  const [file, ignoreFile] = [PROJECT_FILE, IGNORE_FILE].map(name => nearestFile(name, folder, top))
  if (ignoreFile) new WatchedFile(ignoreFile, { read: readListBytes, parse: parseList }, report).read()
  const team = file ? new WatchedFile(file, { read: readProjectBytes, parse: parseProject }, report).read() : undefined
  return { file, settings: team?.value, ignoreFile }
}

/** The plugin goes on without its audit file, so nothing else would tell. */
function checkAuditFile(report: Report): void {
  const file = new AuditFile(dataFolder()).path
  try {
    unlessMissing(() => fs.closeSync(fs.openSync(file, 'r+')))
  } catch (error) {
    report(say('status.audit', { file, cause: explain(error) }))
  }
}

export function survey(): Survey {
  const problems = new Map<string, Text>()
  const report: Report = problem => void problems.set(problem.en, problem)
  const { saved, problem } = settingsFile().read()
  if (problem) report(textOf(problem))
  const profiles = existingProfiles().map(profile => profileState(profile, saved, report))
  const project = projectState(report)
  checkAuditFile(report)
  for (const fault of readFaults(dataFolder())) report(say('status.fault', fault))
  // Where the profiles differ, each one's own line says so.
  const { enabled, preset } = profiles.find(profile => profile.hasPlugin) ?? stateOf({ ...CFG, ...saved })
  const found = { settingsFile: settingsFile().path, saved, profiles, project, problems: [...problems.values()] }
  return { version, enabled, preset, ...found }
}
