// What screening says.
import { catalog } from './message.ts'

/** Screening's rules, by id. They are apart from the rules on output, and `disabledRules` does not reach them. */
export const SCREENING_RULES = {
  'forged-framing': { family: 'FRAMING', en: "text that imitates the host's framing", zh: '伪造的系统消息' },
  'forged-filter-notice': {
    family: 'FRAMING',
    en: 'text that imitates a notice from this filter',
    zh: '冒充本过滤器通知的文本',
  },
  'forged-fence': { family: 'FENCE', en: 'a marker that imitates the edge of a fence', zh: '伪造的数据边界标记' },
  'template-token': { family: 'TEMPLATE', en: 'a chat-template token', zh: '对话模板的特殊标记' },
  'forged-dialogue': {
    family: 'TEMPLATE',
    en: 'a line that imitates a turn of the conversation',
    zh: '冒充对话轮次的文本行',
  },
  'hidden-input': { family: 'HIDDEN', en: 'text hidden in invisible characters', zh: '藏在不可见字符中的文本' },
} as const

export type ScreeningRule = keyof typeof SCREENING_RULES

export const say = catalog({
  removed: { en: '{source} holds {what}; it was removed', zh: '{source}含有{what}，已移除' },
  defanged: { en: '{source} holds {what}; it was defanged', zh: '{source}含有{what}，已使其失效' },
  kept: {
    en: '{source} holds {what}; it was left as it is, with a notice to the model',
    zh: '{source}含有{what}，已保持原样并提醒模型',
  },
  summary: { en: 'Untrusted text in {source}', zh: '{source}含有不可信内容' },
  'source.agent': { en: "a subagent's report", zh: '子智能体的报告' },
  'source.instructions': { en: 'the workspace instructions (AGENTS.md)', zh: '工作区指令（AGENTS.md）' },
  'source.skill-catalog': { en: 'the skill catalog', zh: '技能目录' },
  'source.skill': { en: "a skill's body", zh: '技能正文' },
  'source.description': { en: 'the description of {tool}', zh: '工具 {tool} 的说明' },
  'source.system-prompt': { en: 'the system prompt', zh: '系统提示词' },
})
