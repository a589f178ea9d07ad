// Gets the versions of Node that the work needs, from conda-forge if need be.
import path from 'node:path'
import { condaProgram, Failure } from './programs.mjs'

/** @param {string} version such as `22.19.0` */
export function runsDsh(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

/**
 * A Node in .cache, fetched the first time. Undefined if that takes micromamba and there is none.
 * @param {number} major
 */
const cachedNode = major =>
  condaProgram(`node${major}`, `nodejs=${major}`, process.platform === 'win32' ? 'node.exe' : 'bin/node')

/** A Node that dsh and the tools run on. It is put first on PATH, so that npm and pnpm use it too. */
export function currentNode() {
  const node = runsDsh(process.versions.node) ? process.execPath : cachedNode(24)
  if (!node) {
    throw new Failure(
      `dsh needs Node 22.19 or a later 22, or Node 24 or later, and this is Node ${process.versions.node}.\n` +
        'Install Node 24 from https://nodejs.org/en/download and run this again.\n' +
        'Or put micromamba on PATH, and Node 24 will be fetched into .cache for this project alone.',
    )
  }
  process.env.PATH = [path.dirname(node), process.env.PATH].join(path.delimiter)
  return node
}

/** The oldest Node that the bundles support, if one can be had. */
export const oldestNode = () => process.env.OLDEST_NODE || cachedNode(18)
