// Runs the benchmarks in scripts/bench/, or those that are named. Exits 1 if a target is missed.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Row } from './bench/measure.mts'

const folder = path.join(import.meta.dirname, 'bench')
const known = fs
  .readdirSync(folder)
  .filter(file => /^export (?:async )?function run\b/m.test(fs.readFileSync(path.join(folder, file), 'utf8')))
  .map(file => path.basename(file, '.mts'))

function print({ name, value, unit, limit }: Row): void {
  const missed = limit !== undefined && !(value <= limit)
  const target = limit === undefined ? '' : `at most ${limit}${missed ? '  MISSED' : ''}`
  console.log(`  ${name.padEnd(64)} ${value.toFixed(2).padStart(8)} ${unit.padEnd(5)} ${target}`.trimEnd())
  if (missed) process.exitCode = 1
}

const [first, second] = process.argv.slice(2)
if (first === '--alone') {
  const { run } = (await import(`./bench/${second}.mts`)) as {
    run: (print: (row: Row) => void) => Promise<Row[] | undefined>
  }
  // A benchmark gives its rows at the end, or, if it is long, prints them as they come.
  for (const row of (await run(print)) ?? []) print(row)
} else {
  const names = first ? process.argv.slice(2) : known
  const unknown = names.find(name => !known.includes(name))
  if (unknown) {
    console.error(`There is no benchmark "${unknown}". There are: ${known.join(', ')}.`)
    process.exit(2)
  }
  console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}`)
  for (const name of names) {
    console.log(`\n${name}`)
    // A process each, so that what one leaves in the heap and the compiler does not colour the next.
    const { status } = spawnSync(process.execPath, ['--expose-gc', import.meta.filename, '--alone', name], {
      stdio: 'inherit',
    })
    if (status !== 0) process.exitCode = 1
  }
}
