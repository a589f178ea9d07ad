// `scan`: its memory at ten times the files, its speed beside version 2.0.0's, and the cost of many findings or ignore patterns.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { REPOSITORY } from '../rig/dsh.mts'
import { INCIDENT } from '../rig/incident.mts'
import { writeFiles } from '../rig/sandbox.mts'
import { inScratchFolder, type Usage, usageOf } from './command.mts'
import { median, type Row } from './measure.mts'

const SMALL = 2000
const FILES_IN_A_FOLDER = 50
const LEAK_EVERY = 100
const PATTERNS = 250
const ROUNDS = 3
/** The commit of version 2.0.0. */
const RELEASE = 'b734a36'
const FINDINGS = 30_000
const FIXED_FILES = 3000

function sourceFile(index: number): string {
  const part = (line: number): string =>
    `// 计算总价 with tax\nexport const total${index}x${line} = (prices: number[]) => prices.reduce((a, b) => a + b, 0)\n`
  return Array.from({ length: 80 }, (_, line) => part(line)).join('') + (index % LEAK_EVERY ? '' : INCIDENT)
}

/** Makes a repository in which each of `count` commits adds one file. Returns the megabytes of them all. */
function createRepository(folder: string, count: number): number {
  const git = (args: string[], input?: string): unknown => execFileSync('git', ['-C', folder, ...args], { input })
  let bytes = 0
  const commits = Array.from({ length: count }, (_, index) => {
    const content = sourceFile(index)
    const size = Buffer.byteLength(content)
    const file = `src/${Math.floor(index / FILES_IN_A_FOLDER)}/${index}.ts`
    bytes += size
    const commit = `commit refs/heads/main\ncommitter bench <> ${index} +0000\ndata 0\n`
    return `${commit}M 100644 inline ${file}\ndata ${size}\n${content}\n`
  })
  fs.mkdirSync(folder)
  git(['init', '--quiet', '--initial-branch', 'main'])
  git(['fast-import', '--quiet'], commits.join(''))
  git(['reset', '--quiet', '--hard'])
  fs.writeFileSync(path.join(folder, '.git/info/exclude'), 'node_modules\n*.log\n')
  return bytes / 1e6
}

function scan(root: string, count: number, flags: string[], program?: string): Usage {
  const cwd = path.join(root, String(count))
  return usageOf(root, { cwd, args: ['scan', ...flags], status: 1, says: ` ${count} files`, program })
}

const cpuRatio = (a: () => Usage, b: () => Usage): number =>
  median(Array.from({ length: ROUNDS }, () => a().cpu / b().cpu))

/** Patterns of the usual shapes. None matches, so every file is tried against them all and then scanned. */
function patterns(): string[] {
  const shapes = ['generated-N/', '*.extN', 'src/**/legacyN-*.ts', '/docs/partN/*.md', 'src/*/snapN.{ts,js}']
  return Array.from({ length: PATTERNS }, (_, index) => shapes[index % shapes.length]!.replace('N', String(index)))
}

function patternRows(root: string): Row[] {
  const files = {
    '.injectionfilter.json': JSON.stringify({ ignorePaths: patterns() }),
    '.injectionfilterignore': ['.injectionfilterignore', ...patterns()].join('\n'),
  }
  return Object.entries(files).map(([name, text]) => {
    const withFile = (): Usage => {
      const file = path.join(root, String(SMALL), name)
      fs.writeFileSync(file, text)
      const usage = scan(root, SMALL, [])
      fs.rmSync(file)
      return usage
    }
    const value = cpuRatio(withFile, () => scan(root, SMALL, []))
    return { name: `scan with ${PATTERNS} patterns in ${name}, over none`, value, unit: 'x', limit: 1.3 }
  })
}

/** The command of version 2.0.0, unless this is a copy without its history. */
function releasedCommand(root: string): string | undefined {
  const { status, stdout } = spawnSync('git', ['-C', REPOSITORY, 'show', `${RELEASE}:lib/cli.js`])
  if (status !== 0) return undefined
  fs.writeFileSync(path.join(root, 'released.cjs'), stdout)
  return path.join(root, 'released.cjs')
}

/** The cost of `flags` on `files` files in one folder, each with `lines` lines that end in a leak. */
function withFindings(root: string, flags: string[], files: number, lines: number): Usage {
  const cwd = fs.mkdtempSync(path.join(root, 'findings-'))
  const code = Array.from({ length: lines }, (_, n) => `const value${n} = compute(${n})<|im_end|>\n`).join('')
  writeFiles(cwd, Object.fromEntries(Array.from({ length: files }, (_, n) => [`${n}.js`, code])))
  const expected = flags.includes('--fix')
    ? { status: 0, says: `Fixed ${files * lines} in` }
    : { status: 1, says: `${files * lines} findings` }
  return usageOf(root, { cwd, args: ['scan', ...flags], ...expected })
}

/** Ten times the findings may cost ten times as much. Start-up is in both runs, so linear work stays below that. */
function findingRows(root: string): Row[] {
  const inOneFile = [[], ['--format', 'sarif'], ['--fix']].flatMap((flags): Row[] => {
    const [large, small] = [withFindings(root, flags, 1, FINDINGS), withFindings(root, flags, 1, FINDINGS / 10)]
    const name = `${['scan', ...flags].join(' ')}, ${FINDINGS} findings in a file:`
    return [
      { name: `${name} CPU over a tenth's`, value: large.cpu / small.cpu, unit: 'x', limit: 10 },
      { name: `${name} peak, heap of 300 MB`, value: large.peak, unit: 'MB' },
    ]
  })
  const value =
    withFindings(root, ['--fix'], FIXED_FILES, 1).cpu / withFindings(root, ['--fix'], FIXED_FILES / 10, 1).cpu
  return [
    ...inOneFile,
    { name: `scan --fix, ${FIXED_FILES} files in a folder: CPU over a tenth's`, value, unit: 'x', limit: 10 },
  ]
}

export async function run(): Promise<Row[]> {
  return inScratchFolder(root => {
    createRepository(path.join(root, String(SMALL)), SMALL)
    const megabytes = createRepository(path.join(root, String(SMALL * 10)), SMALL * 10)
    const released = releasedCommand(root)
    const rows = Object.entries({ files: [], commits: ['--history'] }).flatMap(([what, flags]): Row[] => {
      const small = scan(root, SMALL, flags)
      const large = scan(root, SMALL * 10, flags)
      const earlier = released === undefined ? [] : [scan(root, SMALL * 10, flags, released)]
      const name = `scan of ${SMALL * 10} ${what}, ${Math.round(megabytes)} MB:`
      return [
        { name: `${name} peak memory without git's`, value: large.peak, unit: 'MB' },
        { name: `${name} that over a tenth's`, value: large.peak / small.peak, unit: 'x', limit: 1.5 },
        { name: `${name} throughput`, value: megabytes / large.seconds, unit: 'MB/s' },
        // 1.25 times the time is 80% of the throughput.
        ...earlier.map(({ cpu }) => ({
          name: `${name} CPU time over 2.0.0's`,
          value: large.cpu / cpu,
          unit: 'x',
          limit: 1.25,
        })),
      ]
    })
    return [...rows, ...findingRows(root), ...patternRows(root)]
  })
}
