// What the user is told about a repaired tool call.
import { catalog, type Message, type Text } from './message.ts'

const REPAIRS = {
  name: { en: "the tool's name was missing or garbled", zh: '工具名缺失或有误' },
  'other-name': { en: 'the tool was called by its name in another agent', zh: '使用了该工具在其他智能体中的名称' },
  id: { en: 'its id was empty or already used', zh: '调用 ID 为空或重复' },
  merged: { en: 'it was run together with another call', zh: '与其他调用粘连在一起' },
  syntax: { en: 'its arguments were not a valid JSON object', zh: '参数不是合法的 JSON 对象' },
  wrapper: { en: 'its arguments were inside a wrapper', zh: '参数多包了一层' },
  null: { en: 'an optional argument was null', zh: '可选参数的值为 null' },
  type: { en: 'a value was sent as a string', zh: '参数值被写成了字符串' },
  flattened: { en: 'nested arguments were flattened', zh: '嵌套参数被展平' },
  description: { en: 'its description was missing', zh: '缺少 description' },
  'argument-name': { en: 'an argument had another name', zh: '参数名不对' },
  link: { en: 'a path was written as a Markdown link', zh: '路径被写成了 Markdown 链接' },
  sandbox: { en: 'it asked for a sandbox permission that it already had', zh: '申请了已有的沙箱权限' },
} as const satisfies Record<string, Text>

export type RepairKind = keyof typeof REPAIRS

export const say = catalog({
  repaired: { en: 'Repaired a call to {tool}: {what}.', zh: '已修复对 {tool} 的调用：{what}。' },
})

/** One sentence that names everything that was repaired in a call. */
export const sayRepaired = (tool: string, kinds: readonly RepairKind[]): Message =>
  say('repaired', {
    tool,
    what: { en: kinds.map(kind => REPAIRS[kind].en).join('; '), zh: kinds.map(kind => REPAIRS[kind].zh).join('；') },
  })
