// `setup`: adds the plugin to dsh's profiles, or removes it.
import fs from 'node:fs'
import { say } from '../../core/messages/command/setup.ts'
import { Explained } from '../../core/messages/message.ts'
import { changedKeys } from '../../core/settings/check.ts'
import { PRESETS } from '../../core/settings/settings.ts'
import { inertJson, quote } from '../../core/text/escape.ts'
import { dataFolder } from '../../storage/paths.ts'
import { parseArguments } from '../arguments.ts'
import { readSaved, save } from '../saved.ts'
import { survey } from '../status/survey.ts'
import { EXIT, note, printLine, PROGRAM, warn } from '../terminal.ts'
import { findDsh, requireDsh, runPlugin } from './dsh.ts'
import { commandOf, packageCopy, permanentPackage, runningPackage } from './package.ts'
import { existingProfiles, isLockedByCaller, type Profile, profileNamed } from './profiles.ts'

const OPTIONS = {
  profile: { type: 'string', multiple: true },
  dsh: { type: 'string' },
  'keep-settings': { type: 'boolean' },
  remove: { type: 'boolean' },
} as const

/** The profiles that dsh makes by itself when they are first used. */
const STOCK_PROFILES = ['web', 'headless']

/** Only the Desktop app, and the dsh command that comes with it, may change this profile. */
const DESKTOP = 'desktop'

/** `manual`: the user has been told how to do it in the Desktop app. */
type ProfileChange = 'done' | 'manual' | 'failed'

/** Names are checked here, because dsh would make a new profile for a mistyped one. */
function chosenProfiles(names: string[] | undefined): Profile[] {
  const existing = existingProfiles()
  if (!names) return existing.length > 0 ? existing : STOCK_PROFILES.map(profileNamed)
  const known = [...new Set([...existing.map(profile => profile.name), ...STOCK_PROFILES])]
  const unknown = names.find(name => !known.includes(name))
  if (unknown !== undefined)
    throw new Explained(say('profile.unknown', { name: quote(unknown), names: known.join(', ') }))
  return [...new Set(names)].map(profileNamed)
}

function reportFailure(name: string, output = ''): 'failed' {
  for (const line of output.split(/\r?\n/).filter(Boolean)) note({ en: line, zh: line }, '  ')
  warn(say('profile.failed', { name }))
  return 'failed'
}

const loads = ({ isListed, installed }: Profile, folder: string): boolean =>
  isListed && installed?.folder === fs.realpathSync(folder)

/** The dsh that will change these profiles. A user of Desktop alone may have none. Throws if it could not. */
function dshFor(profiles: Profile[], given: string | undefined): string | undefined {
  if (profiles.some(isLockedByCaller))
    throw new Explained(say('profile.locked', { command: commandOf(runningPackage()) }))
  return given === undefined && profiles.every(({ name }) => name === DESKTOP) ? findDsh() : requireDsh(given)
}

async function addTo(profile: Profile, folder: string, dsh: string | undefined): Promise<ProfileChange> {
  const { name } = profile
  if (!loads(profile, folder) && !loads(profile, runningPackage())) {
    const output = dsh && runPlugin(dsh, name, 'add', `link:${folder}`)
    if (output !== undefined || !loads(profileNamed(name), folder)) {
      if (name !== DESKTOP) return reportFailure(name, output)
      warn(say('desktop.add', { folder }))
      return 'manual'
    }
  }
  await printLine(say('profile.has', { name, folder: profileNamed(name).installed?.folder ?? folder }))
  return 'done'
}

async function removeFrom({ name }: Profile, dsh: string | undefined): Promise<ProfileChange> {
  const output = dsh ? runPlugin(dsh, name, 'remove', PROGRAM) : ''
  if (output === undefined) {
    await printLine(say('profile.removed', { name }))
    return 'done'
  }
  if (name !== DESKTOP) return reportFailure(name, output)
  warn(say('desktop.remove'))
  return 'manual'
}

/** Names each of the user's own values that the preset replaces, so that none is lost unnoticed. */
async function chooseBalanced(): Promise<void> {
  const before = readSaved()
  await save(PRESETS.balanced)
  for (const key of changedKeys(before, readSaved()).filter(changed => changed in before)) {
    await printLine(say('setup.replaced', { key, value: inertJson(before[key]) }))
  }
  await printLine(say('setup.balanced'))
}

async function install(profiles: Profile[], given: string | undefined, keepSettings: boolean): Promise<number> {
  // A broken settings file or a missing dsh throws here, before anything has changed.
  if (!keepSettings) readSaved()
  const pending = profiles.filter(profile => !loads(profile, runningPackage()))
  const dsh = pending.length > 0 ? dshFor(pending, given) : undefined
  const folder = pending.length > 0 ? permanentPackage() : runningPackage()

  const changes: ProfileChange[] = []
  for (const profile of profiles) changes.push(await addTo(profile, folder, dsh))
  if (changes.every(change => change === 'failed')) return EXIT.error

  if (!keepSettings) await chooseBalanced()
  const command = commandOf(folder)
  for (const advice of survey({ dsh, command }).advice) await printLine(advice)
  await printLine(say('setup.restart', { command }))
  return changes.includes('done') && !changes.includes('failed') ? EXIT.clean : EXIT.error
}

async function remove(profiles: Profile[], given: string | undefined): Promise<number> {
  const hasPlugin = ({ source }: Profile): boolean => source !== undefined
  const pending = profiles.filter(hasPlugin)
  const dsh = dshFor(pending, given)
  const changes: ProfileChange[] = []
  for (const profile of pending) changes.push(await removeFrom(profile, dsh))
  if (!existingProfiles().some(hasPlugin)) {
    fs.rmSync(packageCopy(), { recursive: true, force: true })
    await printLine(say('setup.removed', { folder: dataFolder() }))
  }
  return changes.every(change => change === 'done') ? EXIT.clean : EXIT.error
}

export function setup(args: string[]): Promise<number> {
  const { values } = parseArguments(args, OPTIONS, false)
  const profiles = chosenProfiles(values.profile)
  return values.remove ? remove(profiles, values.dsh) : install(profiles, values.dsh, values['keep-settings'] === true)
}
