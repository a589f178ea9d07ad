import { type CallFormat, NAME } from '../format.ts'
import { taggedGrammar } from '../grammars.ts'

const CDATA = /^<!\[CDATA\[([^]*)\]\]>$/

/** MiniCPM5 writes XML, with CDATA round a value that has a line break, `<` or `&`. Some servers drop the spaces in its tags. */
export const MINICPM: CallFormat = {
  name: 'MiniCPM',
  markers: { opening: ['<function name='], other: ['<param name=', '</param>', '</function>'] },
  example: '<function name="read"><param name="file_path">a.md</param></function>',
  ...taggedGrammar({
    call: `<function ?name=["']${NAME}["'] ?>`,
    endCall: '</function>',
    argument: `<param ?name=["']([^"'<>\\n]{1,80})["'] ?>`,
    endArgument: '</param>',
    value: text => [CDATA.exec(text)?.[1] ?? text],
  }),
}
