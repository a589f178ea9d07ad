import { expect, it } from 'vitest'
import { wholeNumber } from '../../../client/controls/DraftInput.tsx'

it('reads plain and full-width digits', () => {
  expect(['0', ' 500 ', '１２０'].map(wholeNumber)).toEqual([0, 500, 120])
})

it.each(['', ' ', '-1', '1.5', '1e2', '0x10', 'abc'])('leaves %j as text', text => {
  expect(wholeNumber(text)).toBe(text)
})
