// What the model would get for a text. It goes through the same reviews as in a turn, in a session of its own.
import type { DefenseHook } from '../../input/catalog.ts'
import { systemSection } from '../../input/defenses.ts'
import { Session } from '../../session/session.ts'
import type { Settings } from '../../settings/settings.ts'
import { reviewMessages, reviewResult } from './input.ts'

export interface PreviewInput {
  readonly hook: DefenseHook
  /** The system hook reads none. */
  readonly text: string
  /** The user's request, which only the tool-result hook restates. */
  readonly instruction?: string
  /** The tool whose result `text` is. By default, some untrusted one. */
  readonly tool?: string
  /** The command that the tool ran, if it is a shell. What a command fetches is untrusted. */
  readonly command?: string
  /** False for a model that the provider and model lists skip. */
  readonly isChecked?: boolean
}

const SOME_TOOL = 'the tool'

/** No model reads a preview, so its markers need only look random. */
const random = (count: number): Uint8Array => Uint8Array.from({ length: count }, () => Math.random() * 256)

/** `notice` is the separate message that the model gets after `output`. */
export async function previewInput(input: PreviewInput, given: Settings): Promise<{ output: string; notice?: string }> {
  const { hook, text, instruction, tool = SOME_TOOL, command, isChecked = true } = input
  if (hook === 'system') return { output: systemSection(given.defenses.system) }
  const session = new Session('preview')
  if (instruction) session.hear(instruction)
  const settings = { ...given, untrustedTools: [...given.untrustedTools, SOME_TOOL] }
  const folders = { workspace: '/workspace', home: '/home', dshHome: '/home/.dsh' }
  const context = { session, settings, isChecked, folders, random }
  const call = { id: 'preview', name: tool, arguments: JSON.stringify({ command }) }
  const [review] =
    hook === 'user'
      ? reviewMessages([{ from: 'user', text }], context)
      : [await reviewResult({ call, text, isError: false }, context)]
  return { output: review?.rewrite?.(text) ?? text, notice: review?.notices[0]?.text }
}
