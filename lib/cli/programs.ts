import fs from 'node:fs'
import path from 'node:path'

function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK)
    return fs.statSync(file).isFile()
  } catch {
    return false
  }
}

/**
 * Where `name` is on the PATH. Given a bare name, Windows looks in the current folder first, and a relative entry of
 * the PATH does the same anywhere, so a folder that is being scanned could supply the program.
 */
export function findProgram(name: string, windowsEndings: string[]): string | undefined {
  const endings = process.platform === 'win32' ? windowsEndings : ['']
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map(folder => folder.replaceAll('"', ''))
    .filter(folder => path.isAbsolute(folder))
    .flatMap(folder => endings.map(ending => path.join(folder, name + ending)))
    .find(isProgram)
}
