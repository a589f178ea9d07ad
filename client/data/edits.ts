import type { Limits } from '../../lib/wire/routes.ts'
import type { Edit } from './settings-store.ts'

export type ListKey = keyof Limits['lists']

export function addTo(key: ListKey, ...items: string[]): Edit {
  return config => ({ [key]: [...new Set([...config[key], ...items])] })
}

export function removeFrom(key: ListKey, item: string): Edit {
  return config => ({ [key]: config[key].filter(other => other !== item) })
}
