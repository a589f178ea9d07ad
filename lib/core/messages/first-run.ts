import { catalog } from './message.ts'

export const say = catalog({
  offer: {
    en: 'Using the Strict defaults, which miss most leaks and stop honest Russian or Japanese. To switch to Balanced (recommended), run: {command}',
    zh: '当前使用默认的“严格”预设：多数泄漏拦不住，正常的俄文、日文却会被拦截。如需改用“均衡”（推荐），请运行：{command}',
  },
})
