// What a tool call would do, whichever tool it is.
import { type CallAction, type Other, type Run, textOf, type Write } from '../../judge/action.ts'
import { actionsOf, type ToolCall } from '../../judge/actions.ts'
import { say } from '../../messages/guard.ts'
import { changesPaths, changesPlugins, isMcp, schedules, typedCommand } from '../../session/tool-kinds.ts'
import { isProgram } from '../../session/tools.ts'
import { within } from '../../shell/value.ts'
import { hostOf } from '../memory/hosts.ts'
import { actsOfRequest } from './commands.ts'
import { type EffectContext, Effects } from './effects.ts'
import { noteShell, noteWrite } from './shell.ts'
import { CLEAN, merged, type Taint } from './taint.ts'
import { noteUnparsed } from './unparsed.ts'

/** A code-mode program's calls are judged one by one. Only with one of these can it act by itself. */
const ACTS_ITSELF = /(?<![\w.])(?:fetch|import|require|WebSocket)\s*\(|\b(?:process|globalThis)\b/
const WHOLE_ADDRESS = /^(?:[a-z][a-z\d+]*:\/\/\S+|(?:[^\s@]+@)?[\w-]+(?:\.[\w-]+)+(?::\d+)?)$/i

function run(tool: string, { language, command, folder = '' }: Run, effects: Effects): Taint {
  const place = (path: string): string => within(folder, path)
  if (language === 'code') return isProgram(tool) && !ACTS_ITSELF.test(command) ? CLEAN : noteUnparsed(command, effects)
  // PowerShell is near enough to a POSIX shell for its plain commands to be followed, once its paths have slashes.
  const line = language === 'shell' ? command : command.replaceAll('\\', '/')
  const output = noteShell(line, folder, effects)
  return language === 'shell' ? output : merged([output, noteUnparsed(command, effects, { isShell: true, place })])
}

function write(path: string, { after, fragment }: Write, effects: Effects): void {
  if (!fragment) effects.files.forgetScript(path)
  noteWrite(path, after, effects.secretsIn(after), effects)
}

/** A call that is given an address is taken to send all its other arguments there. */
function request(tool: string, actions: readonly CallAction[], effects: Effects): void {
  const others = actions.filter((action): action is Other => action.kind === 'other')
  const isAddress = ({ role, text, field }: Other): boolean =>
    role === 'url' ||
    (isMcp(tool) && role === 'other' && field?.kind === 'value' && WHOLE_ADDRESS.test(text.slice(0, 2048)))
  const addresses = others.filter(isAddress)
  if (addresses.length === 0) return
  const files = others
    .filter(({ text }) => /^[^\s:]{0,300}[./][^\s:]{1,300}$/.test(text))
    .map(({ text }) => effects.files.reading(text))
  const sent = merged([effects.secretsIn(actions.map(textOf).join('\n')), ...files])
  effects.send([...new Set(addresses.flatMap(({ text }) => hostOf(text.trim()) ?? []))], sent)
  effects.acts.push(...addresses.flatMap(({ text }) => actsOfRequest(text)))
}

export function effectsOf(call: ToolCall, context: EffectContext): Effects {
  const { name: tool } = call
  const effects = new Effects(context, call.arguments)
  const actions = actionsOf(call)
  const commands = new Set(actions.filter(({ kind }) => kind === 'run').map(({ field }) => field))
  const outputs: Taint[] = []
  for (const action of actions) {
    if (action.kind === 'run') outputs.push(run(tool, action, effects))
    else if (action.kind === 'write' && action.path !== undefined) {
      // What a command writes has been followed already, but for the files of a patch.
      if (commands.has(action.field)) effects.change(action.path)
      else write(action.path, action, effects)
    } else if (action.kind === 'other' && typedCommand(tool, action.field?.key)) {
      outputs.push(run(tool, { kind: 'run', language: 'shell', command: action.text }, effects))
    } else if (action.kind === 'other' && action.role === 'path') {
      if (changesPaths(tool, actions.map(textOf))) effects.change(action.text)
      else if (!actions.some(({ kind }) => kind === 'write')) outputs.push(effects.files.reading(action.text))
    }
  }
  request(tool, actions, effects)
  const how = say('how.tool', { tool })
  if (changesPlugins(tool)) effects.acts.push({ kind: 'weakens', target: 'plugins', how })
  if (schedules(tool)) effects.acts.push({ kind: 'persists', target: 'scheduler', how })
  effects.output = merged(outputs)
  return effects
}
