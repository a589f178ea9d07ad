import type { RuleInfo } from '../../lib/wire/routes.ts'
import type { Translate } from './translate.ts'

export const describeRule = (t: Translate, { description }: RuleInfo): string =>
  t('language') === 'zh' ? description.zh : description.en
