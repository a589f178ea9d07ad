// The command line: picks the command, or its help, and turns an error into a message and an exit status.
import { version } from '../../package.json'
import { say } from '../core/messages/command/common.ts'
import { say as help } from '../core/messages/command/help.ts'
import { explain, Explained, languageOf, sentences } from '../core/messages/message.ts'
import { suggest } from '../core/messages/names.ts'
import { ACTION_NAMES } from '../core/records/record.ts'
import { quote } from '../core/text/escape.ts'
import { optionsIn } from './arguments.ts'
import { enterCallersFolder } from './callers-folder.ts'
import { config } from './config.ts'
import { proxy } from './proxy.ts'
import { inForce } from './saved.ts'
import { scan } from './scan/command.ts'
import { MAX_MEGABYTES } from './scan/content.ts'
import { sessions } from './sessions/command.ts'
import { setup } from './setup/command.ts'
import { stats } from './stats.ts'
import { status } from './status/command.ts'
import { tail } from './tail/command.ts'
import { FAILED } from './tail/entries.ts'
import { EXIT, exitOnOutputError, print, PROGRAM, useLanguage, warn, words } from './terminal.ts'

const COMMANDS = { setup, status, scan, sessions, stats, tail, config, proxy }

const isCommand = (name: string): name is keyof typeof COMMANDS => Object.hasOwn(COMMANDS, name)
const isHelp = (argument: string): boolean => argument === '--help' || argument === '-h'

async function show(text: string): Promise<number> {
  await print(`${text}\n`)
  return EXIT.clean
}

function showHelp(name = ''): Promise<number> {
  const slots = { program: PROGRAM, megabytes: MAX_MEGABYTES, actions: [...ACTION_NAMES, FAILED].join(', ') }
  return show(words(help(isCommand(name) ? name : 'overview', slots)))
}

function run([name, ...args]: string[]): Promise<number> {
  if (name === undefined) return showHelp().then(() => EXIT.error)
  if (name === '--version') return show(version)
  if (name === 'help' || isHelp(name)) return showHelp(args[0])
  if (!isCommand(name)) {
    throw new Explained(sentences(say('command.unknown', { name: quote(name) }), suggest(name, Object.keys(COMMANDS))))
  }
  if (optionsIn(args).some(isHelp)) return showHelp(name)
  enterCallersFolder()
  return COMMANDS[name](args)
}

/** Runs the command line, and returns its exit status. */
export async function main(args: string[]): Promise<number> {
  exitOnOutputError()
  try {
    useLanguage(languageOf(inForce().language, process.env))
    return await run(args)
  } catch (error) {
    warn(explain(error))
    return EXIT.error
  }
}
