// Session events as each format of dsh's log has them.

const blocks = (text = '') => [{ type: 'text', text }]

export const loggedMessage = (text, source: object = { kind: 'user' }) => ({
  type: 'user/message',
  data: { id: 'message', role: 'user', content: blocks(text), source },
})

const ownCall =
  messageOf =>
  ({ tool, args, result, isError = false }) => {
    const answer = {
      type: 'tool/result',
      data: { message: messageOf({ toolCallId: 'c', content: blocks(result), isError }) },
    }
    // The second answer is the copy that the host logs when it prunes a result.
    return [{ type: 'tool/call', data: { callId: 'c', name: tool, arguments: JSON.stringify(args) } }, answer, answer]
  }

const programCall =
  type =>
  ({ tool, args, result, isError = false }) => [
    {
      type,
      data: { rootCallId: 'c', subCallId: 'c:1', name: tool, arguments: args, content: blocks(result), isError },
    },
  ]

/** For each format, the events that one played step leaves. */
export const LOG_FORMATS = {
  'format 0': ownCall(output => ({ role: 'user', content: [{ type: 'tool-result', ...output }] })),
  'format 4': ownCall(output => ({ role: 'tool', ...output })),
  'format 0, in code mode': programCall('tool/code-dispatch'),
  'format 3, in code mode': programCall('tool/ptc-dispatch'),
}
