// Which files a program changes, by the arguments that it is given.
import { parseArguments, valuesOf, wordsAfter } from '../../shell/options.ts'
import { type Invocation, textsOf } from '../../shell/value.ts'
import { RSYNC } from './network-options.ts'

interface ChangedPaths {
  /** Paths that get what the program reads. */
  readonly filled?: readonly string[]
  /** Paths that are changed in some other way. */
  readonly touched?: readonly string[]
  /** Whether it unpacks files whose names are not known. */
  readonly unpacks?: boolean
}

const COPIERS = /^(?:cp|mv|ln|install|rsync|ditto|copy|move|xcopy)$/
const EDITORS = /^(?:rm|rmdir|unlink|shred|trash|truncate|touch|chmod|chown|chattr|patch|ed|ex|n?vim?|nano|del)$/
const EDITS_IN_PLACE = /^(?:g?sed|perl|ruby|yq|g?awk)$/
const FOLDER =
  /\/$|^(?:\.\.?|~|\$\{?\w*HOME\}?|\/tmp|\/root|\/(?:home|Users)\/[^/]+)$|\/(?:bin|\.dsh|node_modules|profiles\/[^/.]+)$/
const OUTPUT_OPTION = /^(?:-o|-out|--out(?:put|file)?)$/

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1)
const stem = (archive: string): string => baseName(archive).replace(/\.(?:tar\.\w+|\w+)$/, '')

function copy({ program, args }: Invocation): ChangedPaths {
  const parsed = parseArguments(args, program === 'rsync' ? RSYNC : { valued: 't:target-directory m:mode S:suffix' })
  const sources = textsOf(parsed.operands)
  const target = valuesOf(parsed, /^--target-directory$/)[0]?.text ?? sources.pop()
  if (target === undefined) return {}
  const isFolder = sources.length > 1 || FOLDER.test(target)
  // A move removes its source, and a link lets it be written under another name. Both count as changing it.
  const touched = /^(?:mv|ln|move)/.test(program) ? sources : []
  return { filled: isFolder ? sources.map(source => `${target}/${baseName(source)}`) : [target], touched }
}

function tar({ args }: Invocation): ChangedPaths {
  // The first argument may be options without a dash, as in `tar czf a.tgz`.
  const words = textsOf(args).map((word, at) => (at === 0 && !word.startsWith('-') ? `-${word}` : word))
  const archives = wordsAfter(words, /^(?:-[a-zA-Z]{0,9}f|--file)$/)
  if (!words.some(word => /^(?:-[a-zA-Z]{0,9}x|--extract)/.test(word))) return { filled: archives }
  const folders = wordsAfter(words, /^(?:-C|--directory)$/)
  return { filled: folders.length > 0 ? folders : archives.map(stem), unpacks: true }
}

/** Any program that is not known here is taken to write what its `-o` or `--output` names. */
export function fileChangesOf(invocation: Invocation): ChangedPaths {
  const { program, args } = invocation
  const words = textsOf(args)
  const operands = words.filter(word => !word.startsWith('-'))
  if (COPIERS.test(program)) return copy(invocation)
  if (EDITORS.test(program)) return { touched: operands }
  if (EDITS_IN_PLACE.test(program)) {
    return words.some(word => /^(?:-[a-zA-Z0]{0,4}i|--in-?place)/.test(word)) ? { touched: operands } : {}
  }
  switch (program) {
    case 'tar':
      return tar(invocation)
    case 'unzip':
      return { filled: [wordsAfter(words, /^-d$/)[0] ?? stem(operands[0] ?? '')], unpacks: true }
    case 'zip':
    case '7z':
      return { filled: operands.filter(operand => /\.(?:zip|7z)$/.test(operand)) }
    case 'gzip':
      return words.some(word => /^-\w?[cd]/.test(word)) ? {} : { filled: operands.map(file => `${file}.gz`) }
    case 'dd':
      return { filled: words.filter(word => word.startsWith('of=')).map(word => word.slice(3)) }
    case 'git':
      if (operands[0] === 'rm' || operands[0] === 'mv') return { touched: operands.slice(1) }
      return operands[0] === 'add' ? { filled: ['.git'] } : {}
    case 'ssh-keygen':
      return words.some(word => /^-[lyFL]/.test(word)) ? {} : { touched: [wordsAfter(words, /^-f$/)[0] ?? '~/.ssh'] }
    case 'find':
      return words.includes('-delete') ? { touched: operands } : {}
    default:
      return /^(?:[ef]?grep|rg|ssh|scp|ls|ps|set)$/.test(program) ? {} : { filled: wordsAfter(words, OUTPUT_OPTION) }
  }
}
