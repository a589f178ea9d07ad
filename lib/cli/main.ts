import { version } from '../../package.json'
import { messageOf } from '../disk/errors.ts'
import { suggest } from '../messages/names.ts'
import { quote } from '../text/quote.ts'
import { optionsIn } from './arguments.ts'
import { enterCallersFolder } from './callers-folder.ts'
import { config } from './config.ts'
import { HELP, OVERVIEW } from './help.ts'
import { scan } from './scan/command.ts'
import { tail } from './tail/command.ts'
import { EXIT, exitWhenUnread, print, warn } from './terminal.ts'

const COMMANDS = { scan, tail, config }

const isCommand = (name: string): name is keyof typeof COMMANDS => Object.hasOwn(COMMANDS, name)
const isHelp = (argument: string): boolean => argument === '--help' || argument === '-h'

async function show(text: string): Promise<number> {
  await print(`${text}\n`)
  return EXIT.clean
}

function run([name, ...args]: string[]): Promise<number> {
  if (name === undefined) return show(OVERVIEW).then(() => EXIT.error)
  if (name === '--version') return show(version)
  if (name === 'help' || isHelp(name)) return show(args[0] && isCommand(args[0]) ? HELP[args[0]] : OVERVIEW)
  if (!isCommand(name)) throw new Error(`${quote(name)} is not a command. ${suggest(name, Object.keys(COMMANDS)).en}`)
  if (optionsIn(args).some(isHelp)) return show(HELP[name])
  enterCallersFolder()
  return COMMANDS[name](args)
}

/** Runs the command line, and returns its exit status. */
export async function main(args: string[]): Promise<number> {
  exitWhenUnread()
  try {
    return await run(args)
  } catch (error) {
    warn(messageOf(error))
    return EXIT.error
  }
}
