// What is in force on this machine and in this folder, and what is broken.
import fs from 'node:fs'
import path from 'node:path'
import { version } from '../../../package.json'
import { say } from '../../core/messages/command/setup.ts'
import { say as aboutHost, TESTED_HOSTS, untestedHost } from '../../core/messages/host.ts'
import { explain, type Text, textOf } from '../../core/messages/message.ts'
import type { ProjectSettings } from '../../core/settings/project.ts'
import { CFG, isSame, type Preset, presetOf, PRESETS, type Settings } from '../../core/settings/settings.ts'
import { AuditFile } from '../../storage/audit-file.ts'
import { unlessMissing } from '../../storage/errors.ts'
import { type HookFault, readFaults } from '../../storage/faults.ts'
import { IGNORE_FILE, parseList } from '../../storage/ignore-lists.ts'
import { dataFolder } from '../../storage/paths.ts'
import { nearestFile, parseProject, PROJECT_FILE, repositoryOf } from '../../storage/project-file.ts'
import { WatchedFile } from '../../storage/read.ts'
import { settingsFile } from '../saved.ts'
import { dshVersion, findDsh } from '../setup/dsh.ts'
import { commandOf, runningPackage } from '../setup/package.ts'
import { existingProfiles, type Profile, rowOf } from '../setup/profiles.ts'

export interface ProfileState {
  name: string
  enabled: boolean
  preset: ReturnType<typeof presetOf>
  hasPlugin: boolean
  version?: string
  source?: string
  /** The row's values that no saved one overrides, and their file. */
  row: Partial<Settings>
  rowFile?: string
}

export interface Survey extends Pick<ProfileState, 'enabled' | 'preset'> {
  version: string
  settingsFile: string
  saved: Partial<Settings>
  profiles: ProfileState[]
  project: { file?: string; settings?: ProjectSettings; ignoreFile?: string }
  /** Why the protection may be less than the user expects, though nothing is broken. */
  advice: Text[]
  problems: Text[]
}

function installProblem({ name, folder, isReadable, source, isListed, installed }: Profile): Text | undefined {
  if (!isReadable) return say('profile.unreadable', { file: path.join(folder, 'package.json') })
  if (isListed && !installed) return say('profile.dangling', { name, source: source ?? '' })
  if (source !== undefined && !isListed) return say('profile.unlisted', { name })
  const isOriginal = isListed && installed?.version.startsWith('1.')
  return isOriginal ? say('profile.original', { name }) : undefined
}

function profileState(profile: Profile, saved: Partial<Settings>, problems: Text[]): ProfileState {
  const { name, source, isListed, installed } = profile
  const problem = installProblem(profile)
  if (problem) problems.push(problem)
  let row: ReturnType<typeof rowOf> = { config: {}, isDisabled: false }
  try {
    if (isListed) row = rowOf(profile)
  } catch (error) {
    problems.push(explain(error))
  }
  const hasPlugin = isListed && installed !== undefined
  const settings = { ...CFG, ...row.config, ...saved }
  const inForce = Object.fromEntries(Object.entries(row.config).filter(([key]) => !(key in saved)))
  const state = { enabled: hasPlugin && settings.enabled && !row.isDisabled, preset: presetOf(settings) }
  return { name, hasPlugin, version: installed?.version, source, ...state, row: inForce, rowFile: row.file }
}

function projectState(report: (problem: Text) => void): Survey['project'] {
  const folder = process.cwd()
  const top = repositoryOf(folder) ?? folder
  const [file, ignoreFile] = [PROJECT_FILE, IGNORE_FILE].map(name => nearestFile(name, folder, top))
  if (ignoreFile) new WatchedFile(ignoreFile, parseList, report).read()
  const team = file ? new WatchedFile(file, parseProject, report).read() : undefined
  return { file, settings: team?.value, ignoreFile }
}

/** The plugin keeps running when it cannot write its audit file, so only this check shows it. */
function auditProblem(): Text | undefined {
  const file = new AuditFile(dataFolder()).path
  try {
    unlessMissing(() => fs.closeSync(fs.openSync(file, 'r+')))
    return undefined
  } catch (error) {
    return say('status.audit', { file, cause: explain(error) })
  }
}

/** The settings that Balanced turns on and that are still at their defaults here. */
function leftOff(settings: Settings): string[] {
  const keys = (Object.keys(PRESETS.balanced) as (keyof Preset)[]).filter(key => PRESETS.balanced[key] !== false)
  return keys.filter(key => isSame(settings[key], CFG[key]) && !isSame(settings[key], PRESETS.balanced[key]))
}

function presetAdvice(settings: Settings, command: string): Text[] {
  const preset = presetOf(settings)
  const keys = leftOff(settings).join(', ')
  if (preset === 'strict') return [say('status.strict', { command })]
  if (preset === 'earlier-balanced') return [say('status.earlier', { command })]
  return preset === 'custom' && keys ? [say('status.left-off', { keys, command })] : []
}

/** The dsh that is installed is asked too, because the plugin cannot report a host in which it fails to load. */
function untestedVersions(faults: HookFault[], dsh: string | undefined): string[] {
  const reported = faults.filter(({ kind }) => kind === 'untested').map(({ message }) => message)
  const installed = dsh && dshVersion(dsh)
  return [...new Set([...reported, ...(installed && !TESTED_HOSTS.includes(installed) ? [installed] : [])])]
}

function faultProblem(fault: HookFault): Text | undefined {
  if (fault.kind === 'untested') return undefined
  return fault.kind ? aboutHost(fault.kind, fault) : say('status.fault', fault)
}

/** `setup` passes the dsh that it used and the command that it installed. */
export function survey(known: { dsh?: string; command?: string } = {}): Survey {
  const { saved, problem } = settingsFile().read()
  const problems = problem ? [textOf(problem)] : []
  const profiles = existingProfiles().map(profile => profileState(profile, saved, problems))
  const project = projectState(found => problems.push(found))
  const faults = readFaults(dataFolder())
  problems.push(...[auditProblem(), ...faults.map(faultProblem)].filter(found => found !== undefined))
  // Profiles share the home's patch file, and so may have the same problem.
  const distinct = [...new Map(problems.map(found => [found.en, found])).values()]

  // The summary is that of the first profile. Where the others differ, their own lines say so.
  const first = profiles.find(profile => profile.hasPlugin)
  const settings = { ...CFG, ...first?.row, ...saved }
  const { enabled, preset } = first ?? { enabled: settings.enabled, preset: presetOf(settings) }
  const command = known.command ?? commandOf(runningPackage())
  const advice = [
    ...presetAdvice(settings, command),
    ...(saved.enabled === false ? [say('status.turn-on', { command })] : []),
    ...untestedVersions(faults, known.dsh ?? findDsh()).map(untestedHost),
  ]
  const found = { settingsFile: settingsFile().path, saved, profiles, project, problems: distinct }
  return { version, enabled, preset, ...found, advice }
}
