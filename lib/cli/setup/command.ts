import fs from 'node:fs'
import { changedKeys } from '../../core/settings/check.ts'
import { PRESETS } from '../../core/settings/settings.ts'
import { dataFolder } from '../../storage/paths.ts'
import { say } from '../../core/messages/command/setup.ts'
import { Explained } from '../../core/messages/message.ts'
import { inertJson, quote } from '../../core/text/escape.ts'
import { parseArguments } from '../arguments.ts'
import { readSaved, save } from '../saved.ts'
import { EXIT, note, printLine, PROGRAM, warn } from '../terminal.ts'
import { findDsh, runPlugin } from './dsh.ts'
import { keptPackage, lastingPackage, runningPackage } from './package.ts'
import { existingProfiles, type Profile, profileNamed } from './profiles.ts'

const OPTIONS = {
  profile: { type: 'string', multiple: true },
  dsh: { type: 'string' },
  'keep-settings': { type: 'boolean' },
  remove: { type: 'boolean' },
} as const

/** Those that dsh makes by itself at their first use. */
const STOCK_PROFILES = ['web', 'headless']

/** dsh would make a profile of a mistyped name. */
function chosenProfiles(names: string[] | undefined): Profile[] {
  const existing = existingProfiles()
  if (!names) return existing.length > 0 ? existing : STOCK_PROFILES.map(profileNamed)
  const known = [...new Set([...existing.map(profile => profile.name), ...STOCK_PROFILES])]
  const unknown = names.find(name => !known.includes(name))
  if (unknown !== undefined)
    throw new Explained(say('profile.unknown', { name: quote(unknown), names: known.join(', ') }))
  return [...new Set(names)].map(profileNamed)
}

function failed({ name }: Profile, output = ''): false {
  for (const line of output.split(/\r?\n/).filter(Boolean)) note({ en: line, zh: line }, '  ')
  warn(say('profile.failed', { name }))
  return false
}

const loads = ({ isListed, installed }: Profile, folder: string): boolean =>
  isListed && installed?.folder === fs.realpathSync(folder)

async function add(profile: Profile, folder: string, dsh: () => string): Promise<boolean> {
  const { name } = profile
  if (!loads(profile, folder) && !loads(profile, runningPackage())) {
    const output = runPlugin(dsh(), name, 'add', `link:${folder}`)
    if (output !== undefined || !loads(profileNamed(name), folder)) return failed(profile, output)
  }
  await printLine(say('profile.has', { name, folder: profileNamed(name).installed?.folder ?? folder }))
  return true
}

/** Says which of the user's own values the preset replaces, so that none is lost unseen. */
async function chooseBalanced(): Promise<void> {
  const before = readSaved()
  await save(PRESETS.balanced)
  for (const key of changedKeys(before, readSaved()).filter(changed => changed in before)) {
    await printLine(say('setup.replaced', { key, value: inertJson(before[key]) }))
  }
  await printLine(say('setup.balanced'))
}

async function install(profiles: Profile[], dsh: () => string, keepSettings: boolean): Promise<number> {
  // What would stop it half-way is found before anything changes.
  if (!keepSettings) readSaved()
  const isInPlace = profiles.every(profile => loads(profile, runningPackage()))
  if (!isInPlace) dsh()
  const folder = isInPlace ? runningPackage() : lastingPackage()
  let added = 0
  for (const profile of profiles) if (await add(profile, folder, dsh)) added++
  if (added === 0) return EXIT.error
  if (!keepSettings) await chooseBalanced()
  await printLine(say('setup.restart', { profile: profiles[0]!.name, program: PROGRAM }))
  return added === profiles.length ? EXIT.clean : EXIT.error
}

async function remove(profiles: Profile[], dsh: () => string): Promise<number> {
  let status: number = EXIT.clean
  for (const profile of profiles.filter(({ source }) => source !== undefined)) {
    const output = runPlugin(dsh(), profile.name, 'remove', PROGRAM)
    if (output === undefined) await printLine(say('profile.removed', profile))
    else status = failed(profile, output) || EXIT.error
  }
  if (existingProfiles().every(({ source }) => source === undefined)) {
    fs.rmSync(keptPackage(), { recursive: true, force: true })
    await printLine(say('setup.removed', { folder: dataFolder() }))
  }
  return status
}

export function setup(args: string[]): Promise<number> {
  const { values } = parseArguments(args, OPTIONS, false)
  const profiles = chosenProfiles(values.profile)
  const dsh = (): string => findDsh(values.dsh)
  return values.remove ? remove(profiles, dsh) : install(profiles, dsh, values['keep-settings'] === true)
}
