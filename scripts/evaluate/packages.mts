// Files that people published, each judged as a write of a new file. Usage: packages [FOLDER...]
import plugin from '../../index.js'
import { filesIn, type OrdinaryFile, ordinaryFiles, otherPackages } from './ordinary-files.mts'
import { row, verdict } from './report.mts'

function report(title: string, files: Iterable<OrdinaryFile>): boolean {
  const found: string[] = []
  let count = 0
  for (const { name, text } of files) {
    const [first] = plugin.scanText(text, { file: name, before: '' }).findings
    if (first)
      found.push(`${name} ${first.rule} ${JSON.stringify(text.slice(Math.max(0, first.start - 40), first.start + 60))}`)
    count++
  }
  row(title, found.length, count)
  return verdict('at most 0.02% have a finding', found.length <= 0.0002 * count, found)
}

function* filesInAll(folders: string[]): Iterable<OrdinaryFile> {
  for (const folder of folders) yield* filesIn(folder, folder)
}

export async function run(folders: string[]): Promise<boolean> {
  if (folders.length > 0) return report('the folders given', filesInAll(folders))
  const held = [report('six packages, and dsh', ordinaryFiles()), report("dsh's other dependencies", otherPackages())]
  return held.every(Boolean)
}
