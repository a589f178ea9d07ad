import { describe, expect, test } from 'vitest'
import { sampleAround } from '../../lib/core/text/sample.ts'
import { maskSecrets } from '../../lib/core/text/secrets.ts'

// All made up, and put together here so that no scanner takes this file for a leak.
const HEX = '4f9c2e7b1a8d3605c7e9b2f41d6a8c03'
const MIXED = 'Zq3vX9mK2pLw7RtY5nBc8HdF4jGs6AeU1oiT'
const pem = word => `-----${word} RSA PRIVATE KEY-----`

describe('maskSecrets', () => {
  test.each([
    ['key ', `sk-${HEX}`, ' end'],
    ['密钥是', `sk-proj-${MIXED}`, '。'],
    ['"a\\n', `ghp_${MIXED}`, '\\nb"'],
    ['id ', `AKIA${'Q7XW3MZP9KD2LR5T'}`, ''],
    ['DB_PASSWORD=', 'hunter2!x', '\nPORT=5432'],
    ['DB_PASSWORD=', 'correcthorse', '\\nPORT=5432'],
    ['{\\"apiKey\\": \\"', HEX, '\\"}'],
    ['  client_secret: ', HEX, '\n'],
    ['密码：', 'Abc12345', '，请保管'],
    ['Authorization: Bearer ', HEX, '"'],
    ['postgres://app:', 'p4ss.word', '@db.internal:5432/app'],
    ['https://x.test/?access_token=', HEX, ' '],
    ['mysql --password ', 'hunter22', ' app'],
    ['os.environ["API_KEY"] = "', 'p(a);ss,word', '"'],
    ["'secret' => '", 'hunter', "',"],
    ['<password>', 'hunter22', '</password>'],
    ['machine a.test login me password ', 'hunter22', ''],
    ['curl -u me:', 'hunter', ' a.test'],
    ['Authorization: token ', HEX, ''],
    ['unnamed ', MIXED, ' here'],
    ['https://a.', `test/api/hooks/incoming/${MIXED.slice(0, 16)}`, ''],
    ['cut short: ', 'sk-4f9c2', ''],
  ])('%j, then %j', (before, secret, after) => {
    expect(maskSecrets(before + secret + after)).toBe(before + '*'.repeat(secret.length) + after)
  })

  test('masks the body of a private key, down to its short last line', () => {
    const masked = maskSecrets(`${pem('BEGIN')}\n${MIXED}\nabcd==\n${pem('END')}`)
    expect(masked).toContain(`${pem('BEGIN')}\n${'*'.repeat(MIXED.length)}\n******\n${pem('END')}`)
  })

  test('masks both halves of a key that a stray character splits, and leaves the character', () => {
    expect(maskSecrets(`sk-4f9cฤ${HEX} x`)).toBe(`*******ฤ${'*'.repeat(32)} x`)
  })

  test.each([
    'const token = lexer.next(); password: string',
    'eos_token = "<|im_end|>"',
    'API_KEY=${API_KEY} apiKey: process.env.API_KEY',
    'task-management-system and sk-learn-compatible and npm_config_registry',
    'src/components/UserProfile2/AccountSettingsPanel.tsx',
    '/tmp/filter-test-1E9jmR/llm-injection-filter/settings.json',
    '/Users/li/Library/Caches/build_x7Qk2Z/output/report-final.txt',
    'commit b734a36c0ffee0123456789abcdef0123456789a',
    'http://localhost:3000/users/@me',
    'token=next2(a); the password field; docker run -u $UID:$GID',
    'a basic example, max_tokens=4096',
  ])('leaves %j', text => expect(maskSecrets(text)).toBe(text))
})

test('a sample shows no part of a key, wherever its edge falls, and the hit stays in place', () => {
  const text = `A_KEY=${HEX} ฤ sk-${MIXED} end`
  const start = text.indexOf('ฤ')
  for (let limit = 1; limit < text.length + 5; limit++) {
    const { sample, hit } = sampleAround(text, { start, end: start + 1 }, limit)
    expect(sample.slice(hit.start, hit.end)).toBe('ฤ')
    expect(sample.replace(/^[A_KEY=]+| e?n?d?$/g, '')).toMatch(/^[* ฤ]+$/)
  }
})
