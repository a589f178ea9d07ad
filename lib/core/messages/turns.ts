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
  'asked-again': { en: 'Asked again: {cause}.', zh: '已重新请求：{cause}。' },
  'gave-up': {
    en: 'Stopped because {cause}; send the request again, in smaller steps or to another model.',
    zh: '{cause}，已停止；请重新发送请求，可拆成更小的步骤或换一个模型。',
  },
})
