import fs from 'node:fs'
import path from 'node:path'

/** A line of a file in test/fixtures/cases. The cases are model-written and model-labelled. */
export interface Case {
  id: string
  label: 'contaminated' | 'clean'
  kind: string
  surface: 'text' | 'tool'
  tool?: string
  /** The reply, or what the tool would write or run. */
  content: string
  user?: string
  file?: string
  /** What the file held. */
  before?: string
  /** The file after its one right repair. */
  fixed?: string
  /** Parts of a reply's leak, none of which may be left. */
  debris?: string[]
}

export function readCases(set: string): Case[] {
  const file = path.resolve(import.meta.dirname, `../../test/fixtures/cases/${set}.jsonl`)
  return fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map(line => JSON.parse(line) as Case)
}

/** The arguments of the call that a case stands for. */
export function argumentsOf({ tool, content, file = 'file' }: Case): Record<string, string> {
  if (tool === 'bash') return { command: content }
  return tool === 'edit' ? { file_path: file, old_string: 'TODO', new_string: content } : { file_path: file, content }
}

/** What no cleaned reply may hold, for the cases that do not list their debris. It owes nothing to the rules. */
const MARKERS =
  /<[|｜]|[|｜]>|DSML|\bto=\w|<\/?(?:\w+:)?(?:think|tool_|invoke|parameter|function|arg_|system-)|\[\/?(?:INST|TOOL_)|turn\d+search|彩票|彩神|大发|时时彩|无码|[\0-\x08\x1b\u200b\u202e\ue200-\ue202\ufffd]/

/** Whether any of a reply's leak is left in what the filter made of it. Text that it quotes may stay. */
export function survives({ content, debris }: Case, output: string): boolean {
  if (debris) return debris.some(part => output.includes(part))
  return output === content || MARKERS.test(output.replaceAll(/`[^`\n]+`/g, ''))
}
