// What counts as a number, in a text that differs only in its numbers.

export const CHINESE_DIGITS = '零一二三四五六七八九十百千'

export const NUMBER = new RegExp(`[\\d${CHINESE_DIGITS}]+`, 'g')

export const withoutNumbers = (text: string): string => text.replace(NUMBER, '0')
