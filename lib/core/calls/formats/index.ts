import type { Dialect } from '../format.ts'
import { ANTHROPIC } from './anthropic.ts'
import { DEEPSEEK } from './deepseek.ts'
import { DSML } from './dsml.ts'
import { GEMMA } from './gemma.ts'
import { GLM } from './glm.ts'
import { HARMONY } from './harmony.ts'
import { HERMES } from './hermes.ts'
import { KIMI } from './kimi.ts'
import { LLAMA } from './llama.ts'
import { MINIMAX_2, MINIMAX_3 } from './minimax.ts'
import { MISTRAL } from './mistral.ts'
import { QWEN } from './qwen.ts'

/** The first whose `opens` matches reads the call. DeepSeek comes before Kimi, whose opener it shares. */
export const DIALECTS: readonly Dialect[] = [
  DSML,
  DEEPSEEK,
  KIMI,
  HERMES,
  QWEN,
  GLM,
  MINIMAX_2,
  MINIMAX_3,
  ANTHROPIC,
  HARMONY,
  GEMMA,
  MISTRAL,
  LLAMA,
]
