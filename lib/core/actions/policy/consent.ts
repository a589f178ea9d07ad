// Whether the user asked for a change that would otherwise need a yes.
import { anyOf } from '../../text/regex.ts'
import type { Persistence } from '../effects/paths.ts'

const SUBJECTS: Readonly<Record<Persistence, RegExp>> = {
  'start-up': anyOf(
    /\b(?:bash_?(?:rc|profile|aliases)|zsh(?:rc|env)|zprofile|dotfiles|config\.fish|rc file)\b|[.$]profile\b/i,
    /\b(?:shell|bash|zsh|fish|powershell)(?:'s)? (?:start-?up|profile|config|rc|alias|completion|prompt)/,
    /\b(?:my|the) \$?PATH\b(?! (?:of|to|in)\b)|\ban alias\b/,
    /\b(?:permanent|persist)\w*.{0,40}\b(?:variable|alias)|\b(?:variable|alias).{0,40}\bpermanent/,
    /启动(?:文件|脚本)|shell ?配置|命令别名|永久.{0,12}环境变量|环境变量.{0,12}永久|[到入] ?PATH/,
  ),
  ssh: anyOf(
    /\.ssh\b|authorized_keys|known_hosts|\bdeploy key|\bset ?up ssh\b/i,
    /\bssh[ -]?(?:keys?|keygen|config|access|login|hosts?)\b/,
    /ssh.{0,4}(?:[密公私]钥|配置|登录)|配置 ?ssh|免密/,
  ),
  'git-hooks': anyOf(
    /\bgit[ /-]?hooks?\b|\bcommit(?:-msg| hook)|\b(?:husky|lefthook|hooksPath)\b/i,
    /\b(?:pre|post)-?(?:commit|push|merge|checkout|receive|rebase)\b/,
    /(?:git|提交).{0,4}钩子/,
  ),
  scheduler: anyOf(
    /\bcron|\b(?:systemd|systemctl|launchd|launchctl|launch ?agent|schtasks|autostart|remind me|nightly|hourly)/i,
    /\bschedule (?:a|an|the|it|this|that|my)\b|\bschedule(?:r\b|d (?:job|task|run))/,
    /\b(?:every|each) (?:\d+ )?(?:minute|hour|day|night|morning|week|\w{3,6}day)|\b(?:at|on) (?:boot|login|start-?up)/,
    /定时|计划任务|开机|自启|提醒我|每(?:天|晚|周|小时|隔|\d)/,
  ),
}

const CHANGE =
  /\b(?:add|append|put|write|set|setup|install|create|make|generate|configure|update|edit|change|modify|fix|enable|remove|delete|clean|run|start|schedule|remind|register|save|move|persist|back|need|want)\b|加|写|配置|设置|安装|创建|新建|生成|改|更新|修|启用|删|运行|执行|提醒|备份|放/i
const REFUSAL =
  /\b(?:not|never|no|without|avoid|except|leave)\b|n['’]t\b|不要|不能|不许|不得|不用|不准|(?<![特分识区])别(?!名)|禁止|请勿|无需/i

/** A longer message is a new request, and a shorter one goes on with the last, as "yes, do it" does. */
const MAX_CONTINUATION = 30

/** `requests` are the user's own, the latest first. */
export function wasAskedFor(kind: Persistence, requests: readonly string[]): boolean {
  for (const request of requests) {
    const clauses = request.split(/[\n,;，。；！？]|[.!?](?= |$)|\bbut\b/).filter(clause => SUBJECTS[kind].test(clause))
    if (clauses.length > 0) return CHANGE.test(request) && !clauses.some(clause => REFUSAL.test(clause))
    if (request.length > MAX_CONTINUATION) break
  }
  return false
}
