/** `text` with each secret's characters replaced by `*`. Its length stays, so offsets into it still hold. */
export function maskSecrets(text: string): string {
  return text.replace(/\bsk-[\w-]{16,}/g, secret => '*'.repeat(secret.length))
}
