// What a tool call would do, whichever tool it is.
import type { Call } from '../../calls/schema.ts'
import { type CallAction, type Other, type Run, textOf, type Write } from '../../judge/action.ts'
import { actionsInSteps } from '../../judge/actions.ts'
import { say } from '../../messages/guard.ts'
import { changesPaths, isMcp, managedPlugin, runsOwnPlugin, schedules } from '../../session/tool-kinds.ts'
import { isProgram } from '../../session/tools.ts'
import { paced } from '../../text/steps.ts'
import type { GuardContext } from '../context.ts'
import { hostOf, hostsOfUrlsIn } from '../memory/hosts.ts'
import { Effects } from './effects.ts'
import { actOnPlugins, NAMES_FILTER } from './plugins.ts'
import { noteShell, noteWrite } from './shell.ts'
import { CLEAN, merged, type Taint } from './taint.ts'
import { noteUnparsed } from './unparsed.ts'

/** A code-mode program's tool calls are reviewed one by one. The program is read only if it can act without tools. */
const ACTS_ITSELF = /(?<![\w.])(?:fetch|import|require|WebSocket)\s*\(|\b(?:process|globalThis)\b/
const WHOLE_ADDRESS = /^(?:[a-z][a-z\d+]*:\/\/\S+|(?:[^\s@]+@)?[\w-]+(?:\.[\w-]+)+(?::\d+)?)$/i

async function run(tool: string, { language, command, folder = '' }: Run, effects: Effects): Promise<Taint> {
  if (language !== 'code') return noteShell(command, language, folder, effects)
  return isProgram(tool) && !ACTS_ITSELF.test(command) ? CLEAN : noteUnparsed(command, effects)
}

async function write(path: string, { after, fragment, replaced }: Write, effects: Effects): Promise<void> {
  if (!fragment) effects.files.forgetScript(path)
  const partly = replaced === undefined ? 'appended' : 'edited'
  const taint = await effects.secretsInLong(after)
  await noteWrite(path, { content: after, extent: fragment ? partly : undefined }, taint, effects)
}

function managePlugins({ name: tool, arguments: text }: Call, effects: Effects): void {
  const how = say('how.tool', { tool })
  const managed = managedPlugin(tool, text)
  // The model makes up the name of a plugin that it writes, so that name says nothing of where the idea came from.
  if (runsOwnPlugin(tool)) effects.add({ kind: NAMES_FILTER.test(text) ? 'weakens' : 'plugins', how })
  if (!managed) return
  effects.add(actOnPlugins([managed.target], how))
  effects.runCodeFrom(hostsOfUrlsIn(managed.registry))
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
  for (const { text } of addresses) effects.request(text)
}

export async function effectsOf(call: Call, context: GuardContext): Promise<Effects> {
  const { name: tool } = call
  const effects = new Effects(context, call.arguments)
  const actions = await paced(actionsInSteps(call), context.pause)
  const commands = new Set(actions.filter(({ kind }) => kind === 'run').map(({ field }) => field))
  const outputs: Taint[] = []
  const written = new Set(actions.flatMap(action => (action.kind === 'write' ? [action.path] : [])))
  for (const action of actions) {
    await context.pause?.()
    if (action.kind === 'run') outputs.push(await run(tool, action, effects))
    else if (action.kind === 'write' && action.path !== undefined) {
      // The command's own writes are in its trace already. This adds the files of a patch that it applies.
      if (commands.has(action.field))
        effects.change(action.path, { content: action.after, extent: action.fragment ? 'appended' : undefined })
      else await write(action.path, action, effects)
    } else if (action.kind === 'other' && action.role === 'path') {
      // The path of a write has been judged with its content.
      if (written.has(action.text)) continue
      if (changesPaths(tool, actions.map(textOf))) effects.change(action.text)
      else if (written.size === 0) outputs.push(effects.files.reading(action.text))
    }
  }
  request(tool, actions, effects)
  managePlugins(call, effects)
  if (schedules(tool)) effects.add({ kind: 'persists', target: 'scheduler', how: say('how.tool', { tool }) })
  effects.output = merged(outputs)
  return effects
}

const knownEffects = new WeakMap<Call, Promise<Effects>>()

/** Worked out once for each call object, which is reviewed before it runs and again with its result. */
export function effectsOnce(call: Call, context: GuardContext): Promise<Effects> {
  const effects = knownEffects.get(call) ?? effectsOf(call, context)
  knownEffects.set(call, effects)
  return effects
}
