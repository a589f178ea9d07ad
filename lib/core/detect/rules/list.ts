/** Words written one after another, which takes less room than an array. */
export const list = (words: string): string[] => words.trim().split(/\s+/)
