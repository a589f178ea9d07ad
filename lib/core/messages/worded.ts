import type { Text } from './message.ts'

/** A message as JSON carries it. Programs have always read `message`, so that stays English. */
export interface Worded {
  message: string
  messageZh: string
}

export const worded = ({ en, zh }: Text): Worded => ({ message: en, messageZh: zh })

export const textOf = ({ message, messageZh }: Worded): Text => ({ en: message, zh: messageZh })
