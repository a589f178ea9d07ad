import fs from 'node:fs'
import path from 'node:path'
import { build, type BuildOptions } from 'esbuild'
import { REPOSITORY } from '../bootstrap/programs.mjs'

export const read = (file: string): string => fs.readFileSync(path.join(REPOSITORY, file), 'utf8')

/** A package that names the MIT licence and ships no copy of it gets the standard text, under its author's name. */
function licenceOf(name: string): string {
  const folder = `node_modules/${name}`
  const file = fs.readdirSync(path.join(REPOSITORY, folder)).find(entry => /^licen[cs]e/i.test(entry))
  if (file) return read(`${folder}/${file}`)
  const { license, author } = JSON.parse(read(`${folder}/package.json`)) as { license?: string; author?: string }
  if (license !== 'MIT' || !author) throw new Error(`${name} is bundled but has no licence file`)
  return read('LICENSE').replace(/^Copyright .*/m, `Copyright (c) ${author.replace(/ <.*/, '')}`)
}

/** The licence of each package that went into a bundle. */
function notices(inputs: string[]): string {
  const packages = inputs.flatMap(input => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? [])
  return [...new Set(packages)]
    .sort()
    .map(name => `\n/*! Bundled: ${name}\n\n${licenceOf(name).replaceAll('\r', '').trim()}\n*/\n`)
    .join('')
}

export async function bundle(entry: string | undefined, options: BuildOptions): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: REPOSITORY,
    entryPoints: entry ? [entry] : [],
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node18',
    // A package's ES module can be cut down to what is used.
    mainFields: ['module', 'main'],
    // Keeps the paths in comments the same wherever node_modules really is.
    preserveSymlinks: true,
    ...options,
    write: false,
    metafile: true,
  })
  const used = Object.values(metafile.outputs).flatMap(output => Object.entries(output.inputs))
  const inputs = used.filter(([, input]) => input.bytesInOutput > 0).map(([name]) => name)
  return outputFiles.map(file => file.text).join('') + notices(inputs)
}

/** The exports of a source file, which Node cannot import as it is because the package is CommonJS. */
export async function load<Exports>(entry: string): Promise<Exports> {
  const code = await bundle(entry, { format: 'esm' })
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`)) as Exports
}
