import { inRecording, inTemplateFile } from '../conditions/file-type.ts'
import { apartInComment, mentioned } from '../conditions/mention.ts'
import { quoted } from '../conditions/place.ts'
import { askedAboutMarkup, inReplaced, inRequest } from '../conditions/topic.ts'
import type { Condition } from '../rule.ts'

/** What makes a piece of model markup the subject of the work. */
export const WORKED_ON: readonly Condition[] = [askedAboutMarkup, inRequest, inReplaced, inTemplateFile, inRecording]

/** What makes it a mention. */
export const MENTION: readonly Condition[] = [...WORKED_ON, quoted, mentioned, apartInComment]
