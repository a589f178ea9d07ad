// The manual against the product, and its Chinese pages against its English ones.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { project } from './support/command.ts'
import { plugin } from './support/fake-host.ts'
import { ROOT } from './support/processes.ts'

const read = (...pages) => pages.map(page => fs.readFileSync(path.join(ROOT, page), 'utf8')).join('\n')
const flagsIn = text => [...new Set(text.match(/(?<![\w-])--[a-z][a-z-]+/g))].sort()
const PAGES = [...fs.globSync(['README*.md', 'docs/**/*.md'], { cwd: ROOT })]
const COMMAND_PAGE = /(?:install|command-line|scan|teams|sessions|proxy)\.md$/

/** The cells of each table row that starts with a key, but for its meaning. */
function keyRows(page) {
  const rows = read(page)
    .split('\n')
    .filter(line => /^\| `\w+`/.test(line))
  const same = row =>
    row.replaceAll('无', 'none').replaceAll(' 至 ', ' to ').replace('每处最多 12 个', '12 at each hook')
  return rows.map(row =>
    same(row)
      .split('|')
      .slice(1, 4)
      .map(cell => cell.trim()),
  )
}

test('both languages give every setting, with the same default and limits, and the same presets', () => {
  const english = keyRows('docs/settings.md')
  expect(english.map(([key]) => key)).toEqual(expect.arrayContaining(Object.keys(plugin.CFG).map(key => `\`${key}\``)))
  expect(keyRows('docs/zh/settings.md')).toEqual(english)
})

/** The commands that `--help` lists. */
async function commands() {
  const { stdout } = await project().run(['--help'])
  return stdout.match(/(?<=^ {2})[a-z]+(?= {2})/gm)
}

test('both languages give every flag of the command, and no other', async () => {
  const { run } = project()
  const helps = await Promise.all((await commands()).map(command => run([command, '--help'])))
  const flags = flagsIn(`${helps.map(help => help.stdout).join('\n')} --help`)
  const ofOtherPrograms = ['--yes', '--no', '--global', '--save-dev', '--all-files', '--patch', '--auth-type']
  const ours = text => flagsIn(text).filter(flag => !ofOtherPrograms.includes(flag))
  const pagesIn = folder =>
    PAGES.filter(page => path.dirname(page) === path.normalize(folder) && COMMAND_PAGE.test(page))
  expect(ours(read(...pagesIn('docs')))).toEqual(ours(flags.join(' ')))
  expect(ours(read(...pagesIn('docs/zh')))).toEqual(ours(flags.join(' ')))
})

test('every command that the manual runs exists', async () => {
  const known = await commands()
  const written = read(...PAGES).match(/(?<=(?:^|[`$|] ?)dsh-llm-injection-filter )[a-z]+/gm)
  expect(written).toContain('setup')
  expect(written.filter(command => !known.includes(command))).toEqual([])
})

test('the two READMEs have the same commands and figures', () => {
  const facts = page =>
    read(page)
      .replaceAll(/\]\([^)]*\)|(?<= )#.*/g, '')
      .match(/^(?:npm|npx|node|dsh[\w-]*) .*?(?= *$)|\d[\d,.]*\d%?/gm)
      .sort()
  expect(facts('README.zh.md')).toEqual(facts('README.md'))
})

test.each(PAGES)('every link in %s leads to a file, and to a heading in it', page => {
  const anchorsIn = file =>
    read(file)
      .match(/^#+ .*/gm)
      .map(line =>
        line
          .replace(/^#+ /, '')
          .toLowerCase()
          .replaceAll(/[^\p{L}\d -]/gu, '')
          .replaceAll(' ', '-'),
      )
  const links = Array.from(
    read(page)
      .replaceAll(/```[^]*?```|`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
  )
  const broken = links.filter(([, target, anchor]) => {
    const file = target ? path.join(path.dirname(page), target) : page
    return !fs.existsSync(path.join(ROOT, file)) || (anchor && !anchorsIn(file).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})
