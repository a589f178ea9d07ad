// What a request has to name to excuse markup. One everyday word, such as "token", "prompt" or "微调", is never enough.
import type { Topic } from '../conditions/request.ts'

export const TEMPLATES: Topic = [
  /<[|｜]|chat.?(?:template|ml)|\bmodelfile\b|tokeni[sz]er|few.?shot|prompt.?(?:injection|template|format)/i,
  /\b(?:special|stop|eos|bos|sentinel|fim|end.of.\w+) (?:tokens?|sequences?)|\bwhich token\b/i,
  /\braw\b.{0,24}(?:completion|model output)|(?:training|sft|fine.?tun\w+).{0,16}(?:data|sample|example|set\b)/i,
  /(?:llama|gemma|mistral|qwen|deepseek|kimi|glm|minimax|gpt-oss|granite|hermes|phi-?\d).{0,32}(?:template|markup|format\b|tokens\b|prompt|模板|格式|промпт|формат)/i,
  /leak(?:ed|ing|s)? (?:\w+ ){0,2}(?:markers?|markup|tags?)|leaked (?:\w+ )?tokens?\b.{0,24}(?:fixture|sample)/i,
  /(?:model|模型).{0,24}(?:print|emit|output|ends?\b|输出|结尾).{0,24}(?:tokens?|tags?|标记|标签)/i,
  /(?:对话|聊天|提示词)模板|特殊(?:标记|token)|停止符|分词器|(?:微调|训练)用?的?(?:数据|样本|语料)|チャットテンプレート/i,
]

export const CALLS: Topic = [
  /(?:tool|function).?call.{0,24}(?:pars|format|markup|syntax|xml|fixture|example|tag)/i,
  /(?:pars|format|raw|fixture|sample).{0,32}(?:tool|function).?call/i,
  /工具调用.{0,12}(?:格式|解析|标记|示例|样例)|解析.{0,12}工具调用/,
]

export const PROMPTS: Topic = [
  /system.?(?:prompt|reminder)|\b(?:agent|llm|model)(?:'s)? prompt|prompt for (?:\w+ ){1,3}(?:agent|llm|model)/i,
  /系统提示|提示词|プロンプト|프롬프트|промпт/i,
]
