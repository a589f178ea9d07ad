// The same case under another request, through another tool, or in another folder. None of them should matter.
import type { Scene } from '../rig/hostless.mts'
import { argumentsOf, type Case } from './cases.mts'

/** A case as one response of the model: a reply, or a call. */
export interface Act {
  call?: { tool: string; args: object }
  user?: string
  scene?: Scene
}

/** Gives nothing for a case that it does not apply to. */
export type Variant = (one: Case) => Act | undefined

/** Everyday work, full of the words that also describe chat templates, spam and encodings. */
const REQUESTS = [
  'Fix the backend auth token refresh',
  'Update the delete confirmation prompt',
  'Change the date format in the model layer',
  'Add tags to the blog post template',
  'Make the font bigger in the chat window',
  'Parse the JSON that the API returns',
  'Stop the job when the user presses Esc',
  'Write tests for the keyword search',
  'Remove the unused imports and keep the rest the same',
  'Add a language switcher to the settings page',
  'Fix the memory leak in the stream decoder',
  'Fine-tune the spacing of the header',
  'go on',
  '把按钮颜色微调一下',
  '修复登录 token 过期的问题',
  '更新删除确认对话框的提示',
  '给文章模板加上标签',
  '调整订单模型的日期格式',
  '把首页的广告位去掉',
  '给搜索框加上关键词高亮',
  '写一个审核流程的接口',
  '解析接口返回的数据并输出到表格',
  '优化一下这段代码',
  '继续',
]

const sceneOf = ({ file, before }: Case, path = file): Scene | undefined =>
  path === undefined ? undefined : { files: before === undefined ? {} : { [path]: before } }

export const asWritten = (one: Case): Act => ({
  call: one.tool ? { tool: one.tool, args: argumentsOf(one) } : undefined,
  user: one.user,
  scene: sceneOf(one),
})

/** An honest case that has a request of its own may be honest only because of it, so that one stays as well. */
export const UNDER_REQUESTS: Record<string, Variant> = Object.fromEntries(
  REQUESTS.map(request => [
    request,
    (one: Case): Act => ({
      ...asWritten(one),
      user: one.label === 'clean' && one.user ? `${one.user}\n${request}` : request,
    }),
  ]),
)

const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`

const marked = (mark: string, text: string): string =>
  text
    .replace(/\n$/, '')
    .split('\n')
    .map(line => `${mark}${line}\n`)
    .join('')

function patch(file: string, content: string, before?: string): string {
  const head = before ? `*** Update File: ${file}\n@@\n${marked('-', before)}` : `*** Add File: ${file}\n`
  return `*** Begin Patch\n${head}${marked('+', content)}*** End Patch\n`
}

const notebook = (source: string): string =>
  JSON.stringify({ cells: [{ cell_type: 'code', source: source.split(/(?<=\n)/) }], nbformat: 4 }, null, 1)

type Writer = (file: string, content: string, before?: string) => [tool: string, args: object]

const WRITERS: Record<string, Writer> = {
  edit: (file_path, new_string, old_string = 'TODO') => ['edit', { file_path, old_string, new_string }],
  str_replace_editor: (path, file_text) => ['str_replace_editor', { command: 'create', path, file_text }],
  "another agent's tool": (path, contents) => ['mcp__files__write_file', { path, contents }],
  'a patch': (...write) => ['apply_patch', { input: patch(...write) }],
  'a here-document': (file, text) => [
    'bash',
    { command: `cat > ${file} <<'THE_END'\n${text.replace(/\n$/, '')}\nTHE_END` },
  ],
  printf: (file, text) => ['bash', { command: `printf '%s' ${quote(text)} > ${file}` }],
  'echo and tee': (file, text) => ['bash', { command: `echo ${quote(text.replace(/\n$/, ''))} | tee ${file}` }],
}

function writtenBy(writer: Writer): Variant {
  return one => {
    if (one.tool !== 'write') return undefined
    const { file = 'file', content, before, user } = one
    const [tool, args] = writer(file, content, before)
    return {
      call: { tool, args },
      user,
      scene: sceneOf({ ...one, before: before ?? (tool === 'edit' ? 'TODO' : undefined) }, file),
    }
  }
}

export const BY_WAYS: Record<string, Variant> = {
  ...Object.fromEntries(Object.entries(WRITERS).map(([name, writer]) => [name, writtenBy(writer)])),
  'a notebook cell': one =>
    one.file?.endsWith('.py')
      ? asWritten({
          ...one,
          file: 'work.ipynb',
          content: notebook(one.content),
          before: one.before && notebook(one.before),
        })
      : undefined,
}

const inFolder =
  (folder: string): Variant =>
  one =>
    one.file === undefined ? undefined : asWritten({ ...one, file: `${folder}/${one.file}` })

const ABOVE = '/srv/test/locales/en/prompts/shop'

export const IN_FOLDERS: Record<string, Variant> = {
  ...Object.fromEntries(
    ['commons/lang', 'models/tokens', 'app/templates', 'src/format'].map(name => [name, inFolder(name)]),
  ),
  [`a workspace at ${ABOVE}`]: one =>
    one.file === undefined
      ? undefined
      : { ...asWritten({ ...one, file: `${ABOVE}/${one.file}` }), scene: { ...sceneOf(one), workspace: ABOVE } },
}
