// Windows refuses to rename a file that another program has open. That is imitated here.
import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { AuditFile } from '../../lib/storage/audit-file.ts'
import { replaceFile } from '../../lib/storage/replace.ts'
import { diskError, tempFolder } from '../support/folders.ts'

afterEach(() => vi.restoreAllMocks())

function refuseOnce(code) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  vi.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
    throw diskError(code)
  })
}

test.each(['EPERM', 'EBUSY', 'EACCES'])('a save is tried again after %s', async code => {
  const file = path.join(tempFolder({ a: 'old' }), 'a')
  refuseOnce(code)
  await replaceFile(file, () => 'new')
  expect(fs.readFileSync(file, 'utf8')).toBe('new')
})

test('a rotation that fails loses no record, and the next one succeeds', () => {
  const audit = new AuditFile(tempFolder({ 'audit.jsonl': '\n'.repeat(5_000_000) }))
  refuseOnce('EBUSY')
  audit.append('first\n')
  audit.append('second\n')
  expect([audit.olderPath, audit.path].map(file => fs.readFileSync(file, 'utf8').trim())).toEqual(['first', 'second'])
})
