import { nearest } from '../text/nearest.ts'
import { catalog, type Text } from './message.ts'

export const say = catalog({
  'name.nearest': { en: 'Did you mean "{name}"?', zh: '是不是想写 "{name}"？' },
  'name.choices': { en: 'Use one of: {names}.', zh: '可用的有：{names}。' },
})

/** A sentence for someone who gave a name that is not one of `names`: the nearest, or else `otherwise`. */
export function suggest(given: unknown, names: readonly string[], otherwise?: Text): Text {
  const name = typeof given === 'string' ? nearest(given, names) : undefined
  if (name !== undefined) return say('name.nearest', { name })
  return otherwise ?? say('name.choices', { names: names.join(', ') })
}
