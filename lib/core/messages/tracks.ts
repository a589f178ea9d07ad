// What the two tracks say. The dynamic form carries this file, so it holds nothing else.
import { catalog } from './message.ts'

export const say = catalog({
  'in.reply': { en: 'the reply', zh: '回复' },
  'in.session-title': { en: "the session's title", zh: '会话标题' },
  'in.compaction': { en: 'the summary', zh: '摘要' },
  'in.reasoning': { en: 'the reasoning', zh: '推理' },
  'in.name': { en: "a tool's name", zh: '工具名' },
  'in.arguments': { en: 'the arguments of {tool}', zh: '{tool} 的参数' },
  'in.argument': { en: '{argument} at line {line}, column {column}', zh: '{argument} 第 {line} 行第 {column} 列' },
  'script.blocked': {
    en: 'blocked {character} in {where} from {route}.',
    zh: '已拦截 {route} 在{where}中的 {character}。',
  },
  'script.logged': {
    en: 'logged {character} in {where} from {route}.',
    zh: '已记录 {route} 在{where}中的 {character}。',
  },
  'script.remedy': {
    en: 'Sample: "{sample}". To allow it, add {script} to allowedScripts (Settings > Injection filter) or choose the Balanced preset.',
    zh: '样本："{sample}"。如需放行，请将 {script} 加入 allowedScripts（设置 > LLM 注入过滤器），或改用“均衡”预设。',
  },
  leak: {
    en: '{count|Rule|Rules} {rules} hit in {where}; score {score}. {description}.',
    zh: '{where}命中规则 {rules}，得分 {score}。{description}。',
  },
})
