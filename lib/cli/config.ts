// `config`: shows or changes the saved settings.
import { say } from '../core/messages/command/common.ts'
import { Explained } from '../core/messages/message.ts'
import { isSettingKey, SETTING_KEYS } from '../core/settings/check.ts'
import { CFG, PRESETS, type Settings } from '../core/settings/settings.ts'
import { tryParseJson } from '../core/text/json-value.ts'
import { oneOf } from './arguments.ts'
import { readSaved, save, settingRow, settingsFile } from './saved.ts'
import { EXIT, print, printLine, PROGRAM, table } from './terminal.ts'

const OVERWRITE = '--overwrite'
const OPERANDS = { set: ['KEY', 'VALUE'], unset: ['KEY'], preset: ['strict|balanced'] }

/** The value that `text` stands for. What cannot be read stays text, for the schema to refuse by name. */
function valueOf(key: string, text: string): unknown {
  const isList = isSettingKey(key) && Array.isArray(CFG[key])
  const json = tryParseJson(isSettingKey(key) && typeof CFG[key] === 'boolean' ? text.toLowerCase() : text)
  if (!isList || Array.isArray(json)) return json ?? text
  // PowerShell and cmd drop the quotes inside `["a","b"]`, and `[a` is never what was meant.
  if (/^\s*\[/.test(text) && /[\],]\s*$/.test(text)) return text
  // A comma between braces belongs to a glob.
  const items = text.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []
  return items.map(item => item.trim()).filter(Boolean)
}

function changeOf([verb = '', ...operands]: string[]): object {
  const action = oneOf('config', verb, ['set', 'unset', 'preset'])
  if (operands.length !== OPERANDS[action].length) {
    throw new Explained(say('config.usage', { usage: [PROGRAM, 'config', action, ...OPERANDS[action]].join(' ') }))
  }
  const [key = '', text = ''] = operands
  if (action === 'preset') return PRESETS[oneOf('config preset', key, ['strict', 'balanced'])]
  return { [key]: action === 'set' ? valueOf(key, text) : null }
}

function list(keys: (keyof Settings)[]): Promise<void> {
  const saved = readSaved()
  return print(table(keys.map(key => settingRow(key, saved))))
}

export async function config(args: string[]): Promise<number> {
  // Not `parseArgs`, which would take a value such as `-1` for an option.
  const operands = args.filter(word => word !== OVERWRITE)
  if (operands.length > 0) {
    const change = changeOf(operands)
    await save(change, args.includes(OVERWRITE))
    await list(Object.keys(change).filter(isSettingKey))
  } else {
    const file = settingsFile()
    await list(SETTING_KEYS)
    await printLine(say(file.read().exists ? 'config.file' : 'config.no-file', { file: file.path }), '\n')
    await printLine(say('config.row'))
  }
  return EXIT.clean
}
