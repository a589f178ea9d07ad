// Odd characters that are there on purpose.
import { inCode } from '../conditions/place.ts'
import { askedAbout, inRequest } from '../conditions/request.ts'
import { all, either, not, talkOf } from '../conditions/site.ts'
import type { Condition } from '../rule.ts'
import { inCharacterData, inTestString } from './data.ts'
import { inAnyFence } from './quoted.ts'

export const onPurpose = either(inCharacterData, inTestString)

/** Talk of such characters explains one in a string, a comment or prose, and never one in the code itself. */
export const discussing = (topic: RegExp): Condition => all(talkOf(topic), either(not(inCode), inAnyFence))

export const requesting = (...topics: RegExp[]): Condition => all(either(askedAbout(...topics), inRequest), not(inCode))
