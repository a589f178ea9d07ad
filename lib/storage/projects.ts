import path from 'node:path'
import { say } from '../core/messages/disk.ts'
import { sentences, type Text, worded } from '../core/messages/message.ts'
import { logLine } from '../core/records/log.ts'
import { type PathMatcher, pathMatcher, type Patterns } from '../core/settings/globs.ts'
import { type Policy, policyOf, teamRules } from '../core/settings/policy.ts'
import type { ProjectSettings } from '../core/settings/project.ts'
import type { Settings } from '../core/settings/settings.ts'
import { Recent } from '../core/text/collections.ts'
import type { Problem } from './errors.ts'
import { excludesPath, IGNORE_FILE, IgnoreLists, parseList } from './ignore-lists.ts'
import { isInside, stepsBetween } from './paths.ts'
import { nearestFile, parseProject, PROJECT_FILE, repositoryOf } from './project-file.ts'
import { WatchedFile } from './read.ts'

/** How many workspaces, and how many files of each kind, are kept in memory. */
const MAX_KEPT = 64

/** No file system takes a longer path. */
const MAX_PATH = 4096

/** The steps from `root` to a file, given from `workspace`. A project has no say over a file outside it. */
function stepsFrom(root: string, workspace: string, file: string): string[] {
  const target = path.resolve(workspace, file)
  return file.length <= MAX_PATH && !file.startsWith('~/') && isInside(root, target) ? stepsBetween(root, target) : []
}

const withConsequence = (problem: Text): Text => sentences(problem, say('project.unused'))

/** A workspace's last policy, and what it was made from. */
interface Compiled {
  from?: unknown[]
  policy?: Policy
  /** The last keywords that could be read. They only tighten, so they stay while the file is broken. */
  keywords?: readonly string[]
}

/** The policy for what a model writes in each workspace. The files are looked at each time that one is asked for. */
export class Projects {
  private readonly print: (line: string) => void
  private readonly workspaces = new Recent<string, Compiled>(MAX_KEPT)
  private readonly projectFiles = new Recent<string, WatchedFile<ProjectSettings>>(MAX_KEPT)
  private readonly lists = new Recent<string, WatchedFile<Patterns>>(MAX_KEPT)

  constructor(print: (line: string) => void) {
    this.print = print
  }

  policy(settings: Settings, workspace?: string): Policy {
    const personal = policyOf(settings)
    if (workspace === undefined || !settings.enabled) return personal
    const folder = path.resolve(workspace)
    const top = repositoryOf(folder) ?? folder
    const file = nearestFile(PROJECT_FILE, folder, top)
    const list = nearestFile(IGNORE_FILE, folder, top)
    // Read now, so that a broken list is reported before the first write.
    if (list) this.listIn(path.dirname(list))
    const reading = file === undefined ? undefined : this.projectFile(file).read()
    const compiled = this.workspaces.get(folder, () => ({}))
    const from = [settings, top, list, reading]
    if (compiled.policy && from.every((part, index) => part === compiled.from?.[index])) return compiled.policy

    const team = reading?.problem ? { extraKeywords: compiled.keywords } : reading?.value
    const matchers = personal.ignores ? [personal.ignores] : []
    if (file && team?.ignorePaths?.length) {
      const matches = pathMatcher(team.ignorePaths)
      matchers.push(written => matches(stepsFrom(path.dirname(file), folder, written).join('/')))
    }
    // A subfolder may have a list even where none was found above. But any matcher makes Track A hold a call back
    // until its path is known, so while Track A is on, lists count only if one was found.
    if (list || !personal.gate) {
      matchers.push(written => excludesPath(new IgnoreLists(this.listIn, top), stepsFrom(top, folder, written)))
    }
    const ignores: PathMatcher = written => matchers.some(matches => matches(written, folder))
    const rules = team ? teamRules(settings, team) : personal.rules
    const policy = { ...personal, rules, ignores: matchers.length > 0 ? ignores : undefined }
    Object.assign(compiled, { from, policy, keywords: team?.extraKeywords })
    return policy
  }

  /** The project files that are broken. */
  problems(): Problem[] {
    const problems = [...this.projectFiles.values(), ...this.lists.values()].flatMap(file => file.read().problem ?? [])
    return problems.map(withConsequence).map(text => ({ kind: 'broken', ...worded(text) }))
  }

  private readonly report = (problem: Text): void => {
    this.print(logLine({ event: 'project-problem', message: withConsequence(problem).en }))
  }

  private projectFile(file: string): WatchedFile<ProjectSettings> {
    return this.projectFiles.get(file, () => new WatchedFile(file, parseProject, this.report))
  }

  private readonly listIn = (folder: string): Patterns | undefined => {
    const file = nearestFile(IGNORE_FILE, folder, folder)
    if (file === undefined) return undefined
    return this.lists.get(file, () => new WatchedFile(file, parseList, this.report)).read().value
  }
}
