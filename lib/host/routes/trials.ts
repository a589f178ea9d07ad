// The two routes that try the settings on a text, and change nothing.
import * as v from 'valibot'
import { InvalidInput, parseRow } from '../../config/check.ts'
import type { Settings } from '../../config/settings.ts'
import { previewDefenses } from '../../defenses/preview.ts'
import { policyOf } from '../../config/policy.ts'
import { tryText } from '../../stream/trial.ts'
import { quote } from '../../text/quote.ts'
import type { PreviewAnswer, ScanAnswer } from '../../wire/routes.ts'

const scanRequest = v.object({
  text: v.string(),
  surface: v.optional(v.picklist(['text', 'tool']), 'text'),
  file: v.optional(v.string()),
})

const previewRequest = v.object({
  hook: v.picklist(['system', 'toolResult', 'user']),
  text: v.string(),
  instruction: v.optional(v.string()),
  defenses: v.optional(v.unknown()),
})

function parse<Request>(schema: v.GenericSchema<unknown, Request>, body: unknown): Request {
  const result = v.safeParse(schema, body)
  if (result.success) return result.output
  throw new InvalidInput(
    result.issues.map(issue => {
      const key = v.getDotPath(issue) ?? ''
      const fault = issue.input === undefined ? 'missing' : `${quote(issue.input)}, not ${issue.expected}`
      return { key, message: `${key || 'The body'} is ${fault}.` }
    }),
  )
}

export function tryScan(settings: Settings, body: unknown): ScanAnswer {
  return tryText(policyOf(settings), parse(scanRequest, body))
}

export function tryDefenses(settings: Settings, body: unknown): PreviewAnswer {
  const { hook, text, instruction, defenses } = parse(previewRequest, body)
  const entries = (defenses === undefined ? settings : parseRow({ defenses: { [hook]: defenses } })).defenses[hook]
  const output = previewDefenses(hook, entries, text, instruction)
  return { output, extra: output.length - text.length }
}
