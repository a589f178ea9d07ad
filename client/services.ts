import { createContext, useContext } from 'react'
import type { Question } from './controls/Dialog.tsx'
import type { FeedOf } from './data/feed.ts'
import type { Saver } from './data/saver.ts'
import type { ClientContext } from './dsh.ts'
import type { Translate } from './i18n/translate.ts'

/** What all parts of the plugin share, in whichever slot they are. */
export interface Shared {
  ctx: ClientContext
  feedOf: FeedOf
  saver: Saver
}

export interface Services extends Shared {
  t: Translate
  /** Resolves to whether the user said yes. */
  confirm(question: Question): Promise<boolean>
}

const context = createContext<Services | undefined>(undefined)

export const ServicesProvider = context.Provider

export function useServices(): Services {
  const services = useContext(context)
  if (!services) throw new Error('drawn outside a slot')
  return services
}

export const useT = (): Translate => useServices().t
