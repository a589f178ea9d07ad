import type { CallFormat } from '../format.ts'
import { jsonGrammar } from '../grammars.ts'

/** Llama Nemotron and Nemotron Nano 2. Nemotron 3 writes the XML of qwen.ts. */
export const NEMOTRON: CallFormat = {
  name: 'Nemotron',
  markers: { opening: ['<TOOLCALL>'], other: ['</TOOLCALL>'] },
  example: '<TOOLCALL>[{"name": "read", "arguments": {"file_path": "a.md"}}]</TOOLCALL>',
  ...jsonGrammar({ open: '<TOOLCALL>', close: '</TOOLCALL>' }),
}
