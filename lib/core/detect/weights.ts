// How much a hit says. A leak is acted on when the weights of its rules add up to `minScore`, which is 100 by default.

/** Nothing but a leak looks like this, so a raised `minScore` still stops it. */
export const DECISIVE = 200

/** A leak by itself, though a rare honest text could look the same. */
export const SUFFICIENT = 100

/** Counts only beside another hit. */
export const SUPPORTING = 40

/** Goes with a leak that is next to it, and says almost nothing. */
export const INCIDENTAL = 20

/** The families whose hits any supporting hit may stand beside. */
export const FAMILIES: readonly string[] = ['PROTO', 'TOKEN', 'MARKUP', 'FRAMING', 'KW', 'SCRIPT', 'CTRL', 'ENCODING']
