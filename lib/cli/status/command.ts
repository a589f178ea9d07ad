// `status`: prints the survey, as text or as JSON.
import { say } from '../../core/messages/command/setup.ts'
import type { Text } from '../../core/messages/message.ts'
import { SETTING_KEYS } from '../../core/settings/check.ts'
import { PROJECT_KEYS } from '../../core/settings/project.ts'
import { CFG } from '../../core/settings/settings.ts'
import { inertJson } from '../../core/text/escape.ts'
import { parseArguments } from '../arguments.ts'
import { settingRow } from '../saved.ts'
import { profilesFolder } from '../setup/profiles.ts'
import { EXIT, print, printLine, PROGRAM, table, words } from '../terminal.ts'
import { type ProfileState, type Survey, survey } from './survey.ts'

const indent = '  '

function stateOf({ enabled, preset }: Survey | ProfileState): Text {
  const name = say(`preset.${preset === 'earlier-balanced' ? 'balanced' : preset}`)
  return say(enabled ? 'status.on' : 'status.off', { preset: name })
}

function profileRow(profile: ProfileState): string[] {
  const { name, hasPlugin, version = '', source = '' } = profile
  return [
    name,
    words(hasPlugin ? say('status.has', { version, source, state: stateOf(profile) }) : say('status.lacks')),
  ]
}

/** Each setting, and below it the value of any profile whose row sets another. */
function settingRows({ saved, profiles }: Survey): string[][] {
  return SETTING_KEYS.flatMap(key => [
    settingRow(key, saved),
    ...profiles
      .filter(({ row }) => key in row)
      .map(({ name, row }) => [key, words(say('status.row', { name })), inertJson(row[key])]),
  ])
}

async function printProject({ file, settings = {}, ignoreFile }: Survey['project']): Promise<void> {
  await printLine(file ? say('status.project', { file }) : say('status.no-project'), '\n')
  const rows = PROJECT_KEYS.filter(key => key in settings).map(key => [key, inertJson(settings[key])])
  await print(table(rows, { indent }))
  if (ignoreFile) await printLine(say('status.list', { file: ignoreFile }))
}

async function printSurvey(found: Survey): Promise<void> {
  const { version, profiles, advice, problems } = found
  const isInstalled = profiles.some(profile => profile.hasPlugin)
  await printLine(
    say(isInstalled ? 'status.title' : 'status.uninstalled', { program: PROGRAM, version, state: stateOf(found) }),
  )
  for (const line of advice) await printLine(line)
  await printLine(
    say(profiles.length > 0 ? 'status.profiles' : 'status.no-profiles', { folder: profilesFolder() }),
    '\n',
  )
  await print(table(profiles.map(profileRow), { indent }))
  await printLine(say('status.settings', { file: found.settingsFile }), '\n')
  await print(table(settingRows(found), { indent }))
  for (const { name, rowFile: file } of profiles) if (file) await printLine(say('status.row-file', { name, file }))
  await printProject(found.project)
  const allClear = say(advice.length > 0 ? 'status.see-advice' : 'status.fine')
  await printLine(problems.length > 0 ? say('status.problems', { count: problems.length }) : allClear, '\n')
  for (const problem of problems) await printLine(problem, indent)
}

function asJson({ saved, advice, problems, ...found }: Survey): string {
  const settings = SETTING_KEYS.map(key => [
    key,
    { value: saved[key] ?? CFG[key], source: key in saved ? 'saved' : 'default' },
  ])
  const english = { advice: advice.map(({ en }) => en), problems: problems.map(({ en }) => en) }
  return `${inertJson({ ...found, settings: Object.fromEntries(settings), ...english })}\n`
}

export async function status(args: string[]): Promise<number> {
  const { values } = parseArguments(args, { json: { type: 'boolean' } }, false)
  const found = survey()
  await (values.json ? print(asJson(found)) : printSurvey(found))
  return found.problems.length > 0 ? EXIT.findings : EXIT.clean
}
