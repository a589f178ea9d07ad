// What the user is told when a call is recovered, or the model is asked again.
import { catalog } from './message.ts'

export const say = catalog({
  recovered: {
    en: 'The model wrote a call to {tool} as text, in {format} markup. It was made a real call.',
    zh: '模型把对 {tool} 的调用写成了文本（{format} 格式），已恢复为真正的调用。',
  },
  loop: { en: 'the model kept repeating itself in {where}', zh: '模型在{where}中不断重复' },
  'call-as-text': {
    en: 'the model wrote a tool call as text that could not be run',
    zh: '模型把工具调用写成了无法执行的文本',
  },
  'no-reply': { en: 'the model gave no reply, only reasoning or white space', zh: '模型没有给出回复，只有推理或空白' },
  'cut-off': { en: 'a tool call was cut off by its length', zh: '工具调用因过长而被截断' },
  'cut-short': { en: "a tool call's arguments ended before they were complete", zh: '工具调用的参数不完整' },
  'damaged-call': { en: 'a tool call was too damaged to repair', zh: '工具调用已损坏且无法修复' },
  rejected: { en: 'a tool call was rejected ({rules})', zh: '工具调用被拒绝（{rules}）' },
  'token-limit': { en: 'the reply reached the token limit', zh: '回复达到了 token 上限' },
  'broken-stream': { en: "the model's response broke off", zh: '模型的回复意外中断' },
  announcement: { en: 'the model said what it would do, and then stopped', zh: '模型说了要做什么，却没有做就停下了' },
  'repeated-call': {
    en: 'the same call to {call} failed {count} times with the same result',
    zh: '对 {call} 的同一调用以相同结果失败了 {count} 次',
  },
  duplicates: {
    en: 'The model repeated a call in one response. {count} {count|copy|copies}, beginning with one to {tool}, did not run.',
    zh: '模型在一次回复中重复发出了相同的调用，已略过 {count} 个重复项（首个是 {tool}）。',
  },
  'failed-edit': {
    en: 'An edit did not match the file, so the model was shown lines {first} to {last}.',
    zh: '编辑内容与文件不匹配，已向模型提供第 {first} 至 {last} 行。',
  },
  thought: {
    en: 'A thought at the start of the reply was moved to the reasoning.',
    zh: '回复开头的思考内容已移入推理。',
  },
  told: { en: 'Reminded the model: {cause}.', zh: '已提醒模型：{cause}。' },
  'asked-again': { en: 'Asked again: {cause}.', zh: '已重新请求：{cause}。' },
  'gave-up': {
    en: 'Stopped because {cause}; send the request again, in smaller steps or to another model.',
    zh: '{cause}，已停止；请重新发送请求，可拆成更小的步骤或换一个模型。',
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
