import { type CallFormat, GAP, NAME } from '../format.ts'
import { taggedGrammar } from '../grammars.ts'

const open = (head: string): string => `<\\|open\\|>${head}<\\|sep\\|>`
const close = (name: string): string => `<\\|close\\|>${name}<\\|sep\\|>`

/** Kimi K3 builds tags from three tokens. A call holds typed arguments, or one block of JSON. */
export const KIMI_K3: CallFormat = {
  name: 'Kimi K3',
  markers: { opening: ['<|open|>tools', '<|open|>call'], other: ['<|open|>', '<|close|>', '<|sep|>'] },
  example:
    '<|open|>tools<|sep|><|open|>call tool="read" index="1"<|sep|><|open|>argument key="file_path" type="string"<|sep|>' +
    'a.md<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|>',
  ...taggedGrammar(
    {
      call: `${open(`call tool="${NAME}"(?: index="\\d{1,4}")?`)}(?:${GAP}${open('json(?: type="object")?')})?`,
      endCall: `(?:${close('json')}${GAP})?${close('call')}`,
      argument: open('argument key="([^"\\n]{1,80})"(?: type="([\\w-]{1,16})")?'),
      endArgument: close('argument'),
      value: (text, type = 'string') => [text, type === 'string' ? 'string' : 'json'],
    },
    { open: open('tools'), close: close('tools') },
  ),
}
