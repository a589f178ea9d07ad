// Measures the filter against its targets, and exits 1 if one is missed. It runs every part in scripts/evaluate/, or
// the one that is named, with the arguments after its name. Folders given with no part are scanned as packages.
import fs from 'node:fs'
import path from 'node:path'

const folder = path.join(import.meta.dirname, 'evaluate')
const parts = fs
  .readdirSync(folder)
  .filter(file => /^export async function run\b/m.test(fs.readFileSync(path.join(folder, file), 'utf8')))
  .map(file => path.basename(file, '.mts'))

async function runPart(name: string, args: string[]): Promise<void> {
  console.log(`\n== ${name}`)
  const { run } = (await import(`./evaluate/${name}.mts`)) as { run(args: string[]): Promise<boolean> }
  if (!(await run(args))) process.exitCode = 1
}

const [first, ...rest] = process.argv.slice(2)
if (first === undefined) for (const name of parts) await runPart(name, [])
else if (parts.includes(first)) await runPart(first, rest)
else if (fs.existsSync(first)) await runPart('packages', [first, ...rest])
else {
  console.error(`"${first}" is neither a folder nor a part of the evaluation. The parts are: ${parts.join(', ')}.`)
  process.exitCode = 2
}
