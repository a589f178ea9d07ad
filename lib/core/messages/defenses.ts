// What can be wrong with an entry of `defenses`.
import { catalog } from './message.ts'

export const say = catalog({
  'defense.shape': {
    en: 'a defense is a key or {form}, not {given}; valid keys: {keys}',
    zh: '防御项应为一个键名或 {form}，而不是 {given}；可用的键名：{keys}',
  },
  'defense.unknown': {
    en: 'unknown defense {given}; valid keys: {keys}',
    zh: '未知的防御 {given}；可用的键名：{keys}',
  },
  'defense.hook': {
    en: 'the {hook} hook does not take {key}; valid keys: {keys}',
    zh: '{hook} 处不能使用 {key}；可用的键名：{keys}',
  },
  'option.unknown': {
    en: '{key} has no option {name}; valid options: {names}',
    zh: '{key} 没有选项 {name}；可用的选项：{names}',
  },
  'option.none': { en: '{key} has no option {name}; it takes none', zh: '{key} 没有选项 {name}；它不接受任何选项' },
  'option.value': {
    en: 'option {name} of {key} must be {wanted}; got {given}',
    zh: '{key} 的选项 {name} 应为{wanted}，收到的是 {given}',
  },
  'wanted.choice': { en: 'one of {choices}', zh: '以下之一：{choices}' },
  'wanted.integer': { en: 'a whole number from {min} to {max}', zh: '介于 {min} 和 {max} 之间的整数' },
  'wanted.list': {
    en: 'a list of {min} to {max} strings, each of 1 to {length} characters',
    zh: '包含 {min} 到 {max} 段文本的列表，每段 1 到 {length} 个字符',
  },
  'wanted.string': { en: '{min} to {max} characters, {shape}', zh: '长度为 {min} 到 {max} 的文本，{shape}' },
  'shape.any': { en: 'not all blank', zh: '不能全是空白' },
  'shape.tag': {
    en: 'a letter, then letters, digits, "_", ".", ":" or "-"',
    zh: '以字母开头，后接字母、数字、"_"、"."、":" 或 "-"',
  },
  'shape.marker': { en: 'without white space', zh: '不含空白' },
  'shape.label': { en: 'on one line and with a letter among them', zh: '只占一行且至少含一个字母或汉字' },
})
