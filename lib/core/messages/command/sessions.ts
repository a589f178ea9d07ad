// What `sessions` says.
import { catalog } from '../message.ts'

export const say = catalog({
  absent: { en: 'cannot read {path}: no such file or folder', zh: '无法读取 {path}：没有这个文件或文件夹' },
  none: {
    en: 'There is no saved session in {where}. Give the path of a dsh home, or of a session log.',
    zh: '{where} 中没有已保存的会话。请指定 dsh 主目录或会话日志的路径。',
  },
  'none-since': { en: 'No session in {where} has a turn in that time.', zh: '{where} 中没有这段时间内的会话。' },
  'no-such-id': {
    en: '{id} is no file, and no session in {where} has that id. Run sessions without it to list them.',
    zh: '{id} 不是文件，{where} 中也没有这个 id 的会话。去掉它再运行，可列出全部会话。',
  },
  progress: { en: 'Reading session {done} of {total}', zh: '正在读取第 {done}/{total} 个会话' },

  problem: { en: '{log}: {why}', zh: '{log}：{why}' },
  'log.damaged': {
    en: 'The log is damaged at line {line}. Only what could be read is reported.',
    zh: '日志第 {line} 行已损坏，只报告了能读取的部分。',
  },
  'log.unfinished': {
    en: 'The log is unfinished: it breaks off in line {line}. dsh may still be writing it.',
    zh: '日志不完整：在第 {line} 行中断。dsh 可能仍在写入。',
  },
  'log.open': {
    en: 'The log is unfinished: a turn has no end. It is still running, or dsh was killed.',
    zh: '日志不完整：有一轮没有结束。会话仍在运行，或 dsh 被强制终止。',
  },
  'log.no-header': {
    en: 'The format is unknown, or the log is damaged: it does not begin with the header of a dsh session.',
    zh: '格式未知或日志已损坏：开头不是 dsh 的会话头。',
  },
  'log.newer': {
    en: 'The format is unknown: a later dsh wrote it, in format {version}. Upgrade this program.',
    zh: '格式未知：由更新的 dsh 以格式 {version} 写入。请升级本程序。',
  },
  'log.unreadable': { en: 'The log cannot be read ({cause}).', zh: '无法读取日志（{cause}）。' },
  'log.unchecked': { en: 'Part of the log could not be checked ({cause}).', zh: '日志有一部分未能检查（{cause}）。' },

  turn: {
    en: 'Turn {turn}, {responses} {responses|response|responses}: {ending}',
    zh: '第 {turn} 轮，{responses} 次回复：{ending}',
  },
  'turns.uneventful': {
    en: '{count} {count|turn|turns} completed with no finding',
    zh: '{count} 轮正常完成，没有问题',
  },
  'ending.completed': { en: 'completed', zh: '已完成' },
  'ending.error': { en: 'failed', zh: '失败' },
  'ending.filtered': { en: 'ended by the filter', zh: '被过滤器终止' },
  'ending.max-tokens': { en: 'cut off by the token limit', zh: '因 token 上限被截断' },
  'ending.aborted': { en: 'cancelled', zh: '已取消' },
  'ending.interrupted': { en: 'interrupted', zh: '被中断' },
  'ending.blocked': { en: 'blocked by a plugin', zh: '被插件阻止' },
  'ending.unfinished': { en: 'unfinished', zh: '未结束' },

  'from.user': { en: 'user', zh: '用户' },
  'from.parent': { en: 'parent agent', zh: '父智能体' },
  'from.answer': { en: 'answer', zh: '用户的回答' },
  'from.agent': { en: 'subagent', zh: '子智能体' },
  'from.instructions': { en: 'instructions', zh: '工作区指令' },
  'from.skill-catalog': { en: 'skill catalog', zh: '技能目录' },
  'from.skill': { en: 'skill', zh: '技能' },
  'from.filter': { en: 'filter', zh: '过滤器' },
  'from.host': { en: 'dsh', zh: 'dsh' },
  'from.model': { en: 'model', zh: '模型' },
  'from.result': { en: 'result', zh: '结果' },
  'from.error': { en: 'error', zh: '错误' },

  'would.blocked': { en: 'Would have ended the turn', zh: '本会终止本轮' },
  'would.rejected': { en: 'Would have rejected', zh: '本会拒绝' },
  'would.stripped': { en: 'Would have stripped', zh: '本会剔除' },
  'would.logged': { en: 'Would have logged', zh: '本会记录' },
  'would.flagged': { en: 'Would have flagged', zh: '本会标记' },
  'would.recovered': { en: 'Would have recovered', zh: '本会恢复' },
  'would.retried': { en: 'Would have asked again', zh: '本会重试' },
  'would.denied': { en: 'Would have asked you first', zh: '本会先征求你的同意' },
  'would-say': { en: 'It would have said: {said}', zh: '本会提示：{said}' },
  'debris.there': { en: '(still there)', zh: '（残留仍在）' },
  'debris.gone': { en: '(no longer there)', zh: '（残留已不在）' },
  'debris.unknown': { en: '(the file cannot be checked here)', zh: '（无法在本机检查该文件）' },

  summary: {
    en: '{sessions} {sessions|session|sessions}, {turns} {turns|turn|turns}, {responses} {responses|response|responses}, {faults} {faults|fault|faults}.',
    zh: '{sessions} 个会话，{turns} 轮，{responses} 次回复，{faults} 次故障。',
  },
  'summary.unread': {
    en: '{count} {count|log is|logs are} damaged, unfinished or of an unknown format, and may hold more.',
    zh: '{count} 个日志已损坏、不完整或格式未知，其中可能还有问题。',
  },
  'summary.debris': {
    en: 'The debris of {count} {count|write|writes} is still there. To repair it, run in that workspace: {program} scan --fix',
    zh: '{count} 次写入留下的残留仍在文件中。如需修复，请在对应的工作区运行：{program} scan --fix',
  },
})
