// How often the screening of tool results raises a false alarm on files that people wrote.
import { withPlugin } from '../rig/hostless.mts'
import { ordinaryFiles, otherPackages } from './ordinary-files.mts'

const TARGET = 0.001

/** Markers as their owners spell them. A plain search for these, not the screening, says which files really hold one. */
const MARKERS = `
  <system-reminder> <compacted-summary> <available_skills> <skill_content <referenced-sessions> <goal_round>
  <goal_complete> <goal_blocked> <cordis_dynamic_plugin_context> <|endoftext|> <|endofprompt|> <|im_start|> <|im_end|>
  <|start|> <|channel|> <|end|> <|return|> <|reserved_200000|>
  <|fim_prefix|> <|eot_id|> <｜User｜> ｜DSML｜ <think> </think> <tool_call> [INST]`
  .trim()
  .split(/\s+/)
  .concat('Current runtime context. This snapshot supersedes', '--- END FILE ---', '--- END CONVERSATION ---')

export async function run(): Promise<boolean> {
  const files = [...ordinaryFiles(), ...otherPackages()]
  const withMarkers: string[] = []
  const falseAlarms: string[] = []
  let others = 0
  await withPlugin({ screenToolResults: true, maxSampleLen: 60 }, async ({ toolResult }) => {
    for (const { name, text } of files) {
      const [line] = await toolResult('read', text)
      const marker = MARKERS.find(candidate => text.includes(candidate))
      if (marker) withMarkers.push(`${name}: ${marker}${line ? '' : ' (not flagged)'}`)
      else others++
      if (line && !marker) falseAlarms.push(`${name}: ${line.slice(line.indexOf('"rule"'), -1)}`)
    }
  })
  const rate = falseAlarms.length / others
  const list = (lines: string[]): string => lines.map(line => `\n  ${line}`).join('')
  const figures = `${falseAlarms.length} of ${others} files flagged, ${(100 * rate).toFixed(3)}%`
  console.log(`Screening: ${figures} (target: at most ${100 * TARGET}%)${list(falseAlarms)}`)
  console.log(`Apart from those, ${withMarkers.length} files really contain a marker:${list(withMarkers)}`)
  return rate <= TARGET
}
