import path from 'node:path'

export function stepsBetween(folder: string, target: string): string[] {
  return path.relative(folder, target).split(path.sep).filter(Boolean)
}

export function isInside(folder: string, target: string): boolean {
  const relative = path.relative(folder, target)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

export const withSlashes = (file: string): string => file.replaceAll(path.sep, '/')
