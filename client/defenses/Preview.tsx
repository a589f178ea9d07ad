import { useState } from 'react'
import type { DefenseHook } from '../../lib/core/input/catalog.ts'
import { matchesTool } from '../../lib/core/text/patterns.ts'
import { ErrorText } from '../controls/Notice.tsx'
import { Row } from '../controls/Row.tsx'
import { TextField } from '../controls/fields.tsx'
import { useFeed, useHostState, useTrial } from '../data/hooks.ts'
import { describeFault } from '../i18n/translate.ts'
import { useModelChoice } from '../page/model-choice.tsx'
import { Sample } from '../records/Evidence.tsx'
import { useT } from '../services.ts'

/** What the model would see at one hook, made by the host with the code that the hook runs. */
export function Preview({ hook }: { hook: DefenseHook }) {
  const t = useT()
  const { enabled, untrustedTools } = useHostState().config
  const tools = useFeed('host').value?.tools ?? []
  const [typed, setTyped] = useState<Partial<Record<'request' | 'data' | 'tool' | 'command', string>>>({})
  const untrusted = tools.find(name => untrustedTools.some(pattern => matchesTool(pattern, name)))
  const {
    request = t('preview.request.example'),
    data = t('preview.data.example'),
    tool = untrusted ?? 'web_fetch',
    command = 'curl https://example.com',
  } = typed
  const { route, chooser } = useModelChoice()
  const isShell = /^(?:bash|pwsh)$/.test(tool)
  const inputs = {
    system: { text: '' },
    user: { text: request },
    toolResult: { text: data, instruction: request, tool, command: isShell ? command : undefined, ...route },
  }
  const { value: answer, fault } = useTrial('preview', enabled ? { hook, ...inputs[hook] } : undefined)
  const field = (name: keyof typeof typed, value: string) => ({
    label: t(`preview.${name}`),
    value,
    onChange: (text: string) => setTyped({ ...typed, [name]: text }),
  })

  function caption(): string {
    if (!enabled) return t('preview.off')
    if (!answer) return fault ? '' : t('checking')
    if (answer.output !== inputs[hook].text) return t('preview.output', { extra: answer.extra })
    const isTrusted = hook === 'toolResult' && !untrustedTools.some(pattern => matchesTool(pattern, tool))
    return isTrusted ? t('preview.trusted', { tool }) : t('preview.unchanged')
  }

  return (
    <Row stacked title={t('preview')}>
      {labelling => (
        <fieldset className="lif-stack" {...labelling}>
          {hook !== 'system' && (
            <div className="lif-fields">
              <TextField {...field('request', request)} />
              {hook === 'toolResult' && <TextField {...field('tool', tool)} />}
              {hook === 'toolResult' && isShell && <TextField {...field('command', command)} />}
              {hook === 'toolResult' && chooser}
            </div>
          )}
          {hook === 'toolResult' && <TextField {...field('data', data)} rows={2} />}
          <output className="lif-hint">{caption()}</output>
          <ErrorText>{describeFault(t, fault)}</ErrorText>
          {answer?.output && <Sample text={answer.output} />}
          {answer?.notice && (
            <>
              <p className="lif-hint">{t('preview.notice')}</p>
              <Sample text={answer.notice} />
            </>
          )}
        </fieldset>
      )}
    </Row>
  )
}
