// Which settings a file is scanned with: its team's where there is a project file, and else the user's own.
import path from 'node:path'
import { say } from '../../core/messages/command/scan.ts'
import { Explained, type Text } from '../../core/messages/message.ts'
import { type PathMatcher, pathMatcher, type Patterns } from '../../core/settings/globs.ts'
import { type Policy, policyOf, teamRules } from '../../core/settings/policy.ts'
import type { ProjectSettings } from '../../core/settings/project.ts'
import { CFG, type Settings } from '../../core/settings/settings.ts'
import { Recent } from '../../core/text/collections.ts'
import { excludesPath, IGNORE_FILE, IgnoreLists, parseList } from '../../storage/ignore-lists.ts'
import { isInside, withSlashes } from '../../storage/paths.ts'
import { nearestFile, parseProject, PROJECT_FILE, repositoryOf } from '../../storage/project-file.ts'
import { readProjectFile, WatchedFile } from '../../storage/read.ts'
import { readSaved, settingsFile } from '../saved.ts'
import type { ScanArguments } from './command.ts'

/** A project, and how its files are scanned. Paths are from `top`, with forward slashes. */
export interface Scope {
  readonly top: string
  readonly policy: Policy
  /** What the project's `.injectionfilterignore` files leave out. */
  lists(): IgnoreLists
  /** Whether a pattern of the settings, or of `--ignore`, matches. A folder's path ends in a slash. */
  matches(path: string): boolean
  /** Whether either leaves a file out. */
  excludes(path: string): boolean
}

export interface SettingsSource {
  kind: 'project' | 'personal' | 'defaults'
  file?: string
}

const KEPT_LISTS = 1000

function readProject(file: string): ProjectSettings {
  const bytes = readProjectFile(file)
  if (!bytes) throw new Explained(say('scan.unreadable', { file, cause: say('scan.absent') }))
  return parseProject(file, bytes)
}

export class Scopes {
  /** The settings that have been used, by their file. */
  readonly used = new Map<string | undefined, SettingsSource>()
  private readonly options: ScanArguments
  private readonly onProblem: (problem: Text) => void
  private readonly scopes = new Recent<string, Scope>(64)
  private readonly lists = new Recent<string, Patterns | undefined>(KEPT_LISTS)

  constructor(options: ScanArguments, onProblem: (problem: Text) => void) {
    this.options = options
    this.onProblem = onProblem
  }

  /**
   * The scope of a folder. Its top is that of its repository; outside one, the current folder if that holds it.
   * The project file is the nearest on the way up to the top.
   */
  at(folder: string, top = repositoryOf(folder) ?? (isInside('.', folder) ? process.cwd() : folder)): Scope {
    const { config } = this.options
    const file = config === undefined ? nearestFile(PROJECT_FILE, folder, top) : path.resolve(config)
    return this.scopes.get(`${top}\0${file}`, () => (file ? this.ofTeam(top, file) : this.ofUser(top)))
  }

  /** A file named on the command line, as by a hook, gets the settings that a scan of the current folder would give it. */
  ofFile(file: string): Scope {
    const folder = path.dirname(file)
    const isHere = isInside('.', folder) && repositoryOf(folder) === repositoryOf(process.cwd())
    return this.at(isHere ? process.cwd() : folder)
  }

  private ofTeam(top: string, file: string): Scope {
    const team = readProject(file)
    this.used.set(file, { kind: 'project', file })
    const settings = this.settings({})
    const matches = pathMatcher(team.ignorePaths ?? [])
    const home = this.options.config === undefined ? withSlashes(path.relative(top, path.dirname(file))) : ''
    const prefix = home && `${home}/`
    // The file itself lists the team's keywords.
    const own = withSlashes(path.relative(top, file))
    const policy = { ...policyOf(settings), rules: teamRules(settings, team) }
    return this.scope(top, policy, at => at === own || (at.startsWith(prefix) && matches(at.slice(prefix.length))))
  }

  private ofUser(top: string): Scope {
    const { minScore, extraKeywords, disabledRules, allowedWords, ignorePaths } = { ...CFG, ...readSaved() }
    const file = settingsFile().read().exists ? settingsFile().path : undefined
    this.used.set(file, { kind: file ? 'personal' : 'defaults', file })
    const policy = policyOf(this.settings({ minScore, extraKeywords, disabledRules, allowedWords }))
    return this.scope(top, policy, pathMatcher(ignorePaths))
  }

  private settings(taken: Partial<Settings>): Settings {
    return { ...CFG, ...taken, ruleSet: this.options.ruleSet, hardBlockRareScripts: false }
  }

  private scope(top: string, policy: Policy, inSettings: PathMatcher): Scope {
    const inFlags = pathMatcher(this.options.ignore ?? [])
    const lists = (): IgnoreLists => new IgnoreLists(this.listIn, top)
    const matches = (at: string): boolean => inSettings(at, top) || inFlags(at, top)
    return { top, policy, lists, matches, excludes: at => matches(at) || excludesPath(lists(), at.split(/\/(?!$)/)) }
  }

  /** A broken list is an error, and leaves nothing out. */
  private readonly listIn = (folder: string): Patterns | undefined =>
    this.lists.get(folder, () => {
      const file = nearestFile(IGNORE_FILE, folder, folder)
      return file === undefined ? undefined : new WatchedFile(file, parseList, this.onProblem).read().value
    })
}
