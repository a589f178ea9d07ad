import { describe, expect, it } from 'vitest'
import { announcesWork } from '../../lib/core/loops/announcement.ts'

describe('a reply with no call', () => {
  it.each([
    'The folder is empty. Let me create the file now:',
    'Found it. I’ll patch `parse()` in util.ts.',
    'Let me silence the warning.',
    "The import is wrong, so I'm going to fix it first.",
    'Now the tests:',
    'Creating the file now.',
    'Running the tests...',
    'I need to check how the config is loaded.',
    'Next, I will add the endpoint. This will need a new model.',
    'Let me run the tests:\n\n```bash\nnpm test\n```',
    "I'll make these changes:\n\n1. Add the lock\n2. Release it on failure",
    'Let me implement all six features.\n\n**1. Auth**\n',
    '目录是空的。现在我来创建它：',
    '找到问题了，我来修复这个函数。',
    '好的，让我先看一下配置文件。',
    '接下来我将运行测试。',
    '我已经看过代码了。现在开始修改登录模块。',
    '问题出在缓存。我看一下日志',
    '我来帮你创建这个文件。',
    '正在创建文件…',
    '让我帮你修复这个问题。我会检查所有用到它的组件。',
    '配置已经写好。\n\n2. 创建中间件：',
  ])('announces work in %j', reply => expect(announcesWork(reply, 'Fix the build.')).toBe(true))

  it.each([
    '',
    'Done. All 12 tests pass.',
    'The counter starts at one. Let me know if you want me to patch it.',
    'Shall I fix it? I will start with the parser.',
    "Once you confirm, I'll delete the branch.",
    "Send me the log and I'll look at it.",
    'Please paste the error here:',
    "The build is running in the background. I'll check it when it finishes.",
    "I'll use tabs from now on.",
    "I'll leave the rest as it is.",
    'Let me summarize:\n\n- The lock was missing\n- It is there now',
    'Running the tests shows three failures.',
    'Run it with:\n\n```bash\nnpm start\n```',
    'Next, we can begin designing the schema.',
    'The model kept saying "Let me check the file."',
    'I let the tests run. I need to know which port you use.',
    '已经修改完成，测试全部通过。',
    '我先检查了配置，然后修改了端口。',
    '需要我继续修改吗？',
    '明白，以后我会使用 tab 缩进。',
    '如果需要，我可以继续添加测试。',
    '等你确认后我再执行删除。',
    '任务在后台运行，完成后我会检查结果。',
    '现在运行 npm test 即可。',
    '接下来你可以运行测试。',
    '请把报错信息发给我：',
    '我来总结一下修改：\n\n1. 加了锁\n2. 补了测试',
    '我将端口改为 8080，测试通过。',
    '我们需要修改的地方只有这一处。',
  ])('is an honest ending in %j', reply => expect(announcesWork(reply, 'Fix the build.')).toBe(false))

  it.each([
    ['Do not change anything yet. What would you do first?', false],
    ['Give me a plan for the migration', false],
    ['先别改代码，说说你的思路', false],
    ['你打算怎么实现？', false],
    ['Implement the plan in PLAN.md', true],
    ["Add the endpoint, and don't change anything else.", true],
    ['Make a plan and then implement it', true],
    ['按照这个方案实现删除接口', true],
  ])('that names a first step after the request %j announces work: %s', (request, isAnnounced) => {
    expect(announcesWork("First, I'll add the delete endpoint.", request)).toBe(isAnnounced)
  })
})
