// The two routes that try the settings on a text, and change nothing.
import * as v from 'valibot'
import { say } from '../../../core/messages/host.ts'
import { applies } from '../../../core/settings/applies.ts'
import { InvalidInput, issue, parseRow } from '../../../core/settings/check.ts'
import { quote } from '../../../core/text/escape.ts'
import { workspacePath } from '../../../core/text/path.ts'
import type { Context } from '../dsh.ts'
import type { Runtime } from '../runtime.ts'
import { hostsTools, workspacesOf } from './describe.ts'
import type { PreviewAnswer, ScanAnswer } from './types.ts'

function parse<Entries extends v.ObjectEntries>(
  entries: Entries,
  body: unknown,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const result = v.safeParse(v.object(entries), body)
  if (result.success) return result.output
  throw new InvalidInput(
    result.issues.map(found => {
      const key = v.getDotPath(found) ?? ''
      const facts = { field: key || say('body'), value: quote(found.input), wanted: found.expected ?? '' }
      return issue(key, say(found.input === undefined ? 'missing' : 'mistyped', facts))
    }),
  )
}

/** The workspace that holds `file`. A relative path starts from the latest one. */
async function workspaceFor(ctx: Context, file = ''): Promise<string | undefined> {
  const workspaces = await workspacesOf(ctx)
  return workspaces.find(folder => !workspacePath(file, folder).startsWith('../')) ?? workspaces[0]
}

export async function tryScan(ctx: Context, runtime: Runtime, body: unknown): Promise<ScanAnswer> {
  const settings = runtime.settings()
  const text = v.string()
  const optional = v.optional(text)
  const surface = v.optional(v.picklist(['text', 'tool']), 'text')
  const { provider, model, ...trial } = parse(
    { text, surface, file: optional, user: optional, before: optional, provider: optional, model: optional },
    body,
  )
  const passed = (unchecked: ScanAnswer['unchecked']): ScanAnswer => ({
    action: 'passed',
    output: trial.text,
    records: [],
    excused: [],
    unchecked,
  })
  const workspace = await workspaceFor(ctx, trial.file)
  const policy = runtime.policy(workspace)
  if (!settings.enabled) return passed('off')
  if ((provider ?? model) !== undefined && !applies(settings, { provider, model })) return passed('model')
  if (trial.surface === 'tool' && trial.file && policy.ignores?.(workspacePath(trial.file, workspace), workspace))
    return passed('file')
  return runtime.engine.tryText(policy, { ...trial, workspace, tools: await hostsTools(ctx) })
}

export async function tryDefenses(runtime: Runtime, body: unknown): Promise<PreviewAnswer> {
  const settings = runtime.settings()
  const { defenses, provider, model, ...input } = parse(
    {
      hook: v.picklist(['system', 'toolResult', 'user']),
      text: v.string(),
      instruction: v.optional(v.string()),
      tool: v.optional(v.string()),
      command: v.optional(v.string()),
      provider: v.optional(v.string()),
      model: v.optional(v.string()),
      defenses: v.optional(v.unknown()),
    },
    body,
  )
  const { hook, text } = input
  const entries = (defenses === undefined ? settings : parseRow({ defenses: { [hook]: defenses } })).defenses[hook]
  if (!settings.enabled && defenses === undefined) return { output: text, extra: 0 }
  const tried = { ...settings, defenses: { ...settings.defenses, [hook]: entries } }
  const isChecked = (provider ?? model) === undefined || applies(settings, { provider, model })
  const { output, notice } = await runtime.engine.previewInput({ ...input, isChecked }, tried)
  return { output, notice, extra: output.length - text.length }
}
