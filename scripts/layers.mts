// The rule that imports run one way.
import { isBuiltin } from 'node:module'
import path from 'node:path'
import ts from 'typescript'

/** The parts of lib/, lowest first. A part imports only from itself and from those before it. */
const ORDER = [
  ...'text messages shell calls loops detect input settings records session judge actions output turn'
    .split(' ')
    .map(name => `core/${name}`),
  'storage',
  'hosts/dsh',
  'hosts/dynamic',
  'hosts/proxy',
  'cli',
  'entries',
]

/** What the page may bundle. From the rest it takes only types. */
const FOR_CLIENT =
  /^lib\/core\/(?:text\/|messages\/|settings\/(?:settings|declare|applies)\.ts|records\/(?:record|stats)\.ts)|^lib\/hosts\/dsh\/failure-tag\.ts/

const NODE_GLOBALS = new Set(['process', 'Buffer'])

interface Use {
  /** What is imported, or a Node global as the module that stands for it. */
  specifier: string
  typeOnly: boolean
}

function useIn(node: ts.Node): Use | undefined {
  if (ts.isImportDeclaration(node) && ts.isStringLiteral(node.moduleSpecifier)) {
    return { specifier: node.moduleSpecifier.text, typeOnly: ts.isTypeOnlyImportDeclaration(node.importClause ?? node) }
  }
  if (ts.isExportDeclaration(node) && node.moduleSpecifier && ts.isStringLiteral(node.moduleSpecifier)) {
    return { specifier: node.moduleSpecifier.text, typeOnly: node.isTypeOnly }
  }
  if (ts.isCallExpression(node) && ['import', 'require'].includes(node.expression.getText())) {
    const [argument] = node.arguments
    if (argument && ts.isStringLiteralLike(argument)) return { specifier: argument.text, typeOnly: false }
  }
  if (ts.isPropertyAccessExpression(node) && NODE_GLOBALS.has(node.expression.getText())) {
    return { specifier: `node:${node.expression.getText().toLowerCase()}`, typeOnly: false }
  }
  return undefined
}

function usesIn(file: string, source: string): Use[] {
  const uses: Use[] = []
  const visit = (node: ts.Node): void => {
    const use = useIn(node)
    if (use) uses.push(use)
    node.forEachChild(visit)
  }
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true))
  return uses
}

function partOf(file: string): string {
  const [top = '', folder = '', ...rest] = file.split('/')
  if (top !== 'lib') return top
  if (rest.length === 0) return 'generated'
  return (folder === 'core' || folder === 'hosts') && rest.length > 1 ? `${folder}/${rest[0]}` : folder
}

function objection(file: string, { specifier, typeOnly }: Use): string | undefined {
  const from = partOf(file)
  if (specifier.startsWith('.')) {
    const target = path.posix.join(path.posix.dirname(file), specifier)
    const to = partOf(target)
    if (to === from || to === 'package.json' || (typeOnly && target === 'lib/entries/engine.ts')) return undefined
    if (!ORDER.includes(to)) return `${to} is no part of lib/`
    if (from === 'client')
      return typeOnly || FOR_CLIENT.test(target) ? undefined : `the client takes only types from ${to}`
    return ORDER.indexOf(to) < ORDER.indexOf(from) ? undefined : `${from} is below ${to}`
  }
  if (typeOnly) return undefined
  if (isBuiltin(specifier) && ORDER.indexOf(from) < ORDER.indexOf('storage')) return `${from} must run without Node`
  if (specifier.startsWith('@deepseek-ai/') && from !== 'client') return 'a linked plugin cannot load dsh packages'
  return undefined
}

/** What is wrong with the imports of one file. Its path is relative to the repository, with forward slashes. */
export function layerViolations(file: string, source: string): string[] {
  if (file === 'lib/index.d.ts') return []
  if (![...ORDER, 'client'].includes(partOf(file))) return [`${file}: give its folder a place in scripts/layers.mts`]
  return usesIn(file, source).flatMap(use => {
    const reason = objection(file, use)
    return reason ? [`${file} uses ${use.specifier}, but ${reason}`] : []
  })
}
