// What the user and the model are told about calls that do not run.
import { catalog } from './message.ts'

export const say = catalog({
  'allow-comment': {
    en: 'the line has an "injection-filter: allow" comment',
    zh: '该行带有 "injection-filter: allow" 注释',
  },
  'rejections.row': {
    en: 'ended the turn after {count} denied tool calls in a row.',
    zh: '连续 {count} 次工具调用被拒绝，已结束本轮。',
  },
  'rejections.turn': {
    en: 'ended the turn after {count} denied tool calls.',
    zh: '本轮已有 {count} 次工具调用被拒绝，已结束本轮。',
  },
  'rejections.remedy': {
    en: 'If the text is meant to be there, turn off the rule or ignore the file (Settings > Injection filter).',
    zh: '如果这些内容确实需要，请关闭该规则或忽略该文件（设置 > LLM 注入过滤器）。',
  },
})
