import { textOr } from '../i18n/translate.ts'
import type { RecordAction, NewRecord } from '../../lib/records/record.ts'
import { describeRule } from '../i18n/describe-rule.ts'
import { scriptLabel } from '../i18n/scripts.ts'
import { useSnapshot, useT } from '../services.ts'
import { RuleRemedy } from './Remedies.tsx'
import { Sample } from './Sample.tsx'

export function ActionTag({ action }: { action: RecordAction | 'passed' }) {
  const t = useT()
  return (
    <span className="lif-tag" data-action={action}>
      {textOr(t, `action.${action}`, action)}
    </span>
  )
}

function RuleLine({ id }: { id: string }) {
  const t = useT()
  // Screening has rules of its own, which are not in the catalogue and cannot be turned off.
  const rule = useSnapshot().state?.rules.find(rule => rule.id === id)
  return (
    <div className="lif-rule">
      <span className="lif-grow">
        <code>{id}</code> {rule && describeRule(t, rule)}
      </span>
      {rule && <RuleRemedy id={id} />}
    </div>
  )
}

/** What a finding rests on: the script or the rules, and the sample. */
export function Evidence({ record: { script, codePoint, rules, score, sample, hit } }: { record: Partial<NewRecord> }) {
  const t = useT()
  return (
    <>
      {script && (
        <p>
          {scriptLabel(t, script)} <code>{codePoint}</code>
        </p>
      )}
      {rules && (
        <div>
          {rules.map(id => (
            <RuleLine key={id} id={id} />
          ))}
        </div>
      )}
      {score !== undefined && <p className="lif-hint">{t('record.score', { score })}</p>}
      {sample && <Sample text={sample} hit={hit} />}
    </>
  )
}
