import { useState } from 'react'
import type { DefenseHook } from '../../lib/wire/routes.ts'
import { Row } from '../controls/Row.tsx'
import { useLiveAnswer } from '../data/hooks.ts'
import { describeFault } from '../i18n/describe-fault.ts'
import { Sample } from '../records/Sample.tsx'
import { useHostState, useT } from '../services.ts'

/** What the model would see at one hook, made by the host with the code that the hook runs. */
export function Preview({ hook }: { hook: DefenseHook }) {
  const t = useT()
  const defenses = useHostState().config.defenses[hook]
  const [typedRequest, setRequest] = useState<string>()
  const [typedData, setData] = useState<string>()
  const request = typedRequest ?? t('preview.request.example')
  const data = typedData ?? t('preview.data.example')
  const input = { system: { text: '' }, user: { text: request }, toolResult: { text: data, instruction: request } }[
    hook
  ]
  const result = useLiveAnswer('preview', { hook, defenses, ...input }, undefined)

  return (
    <Row stacked title={t('preview')} error={describeFault(t, result?.fault)}>
      {labelling => (
        <fieldset className="lif-stack" {...labelling}>
          {hook !== 'system' && (
            <label className="lif-hint">
              {t('preview.request')}
              <input className="lif-input" value={request} onChange={event => setRequest(event.target.value)} />
            </label>
          )}
          {hook === 'toolResult' && (
            <label className="lif-hint">
              {t('preview.data')}
              <textarea className="lif-input" rows={2} value={data} onChange={event => setData(event.target.value)} />
            </label>
          )}
          {result?.value && (
            <div>
              <output className="lif-hint">
                {defenses.length > 0 ? t('preview.output', { extra: result.value.extra }) : t('preview.unchanged')}
              </output>
              {result.value.output && <Sample text={result.value.output} />}
            </div>
          )}
        </fieldset>
      )}
    </Row>
  )
}
