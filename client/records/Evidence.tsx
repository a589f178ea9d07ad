import { type NewRecord, RECORD_ACTIONS, type RecordAction } from '../../lib/core/records/record.ts'
import type { Span } from '../../lib/core/text/span.ts'
import { useHostState } from '../data/hooks.ts'
import { scriptLabel } from '../i18n/scripts.ts'
import type { Translate } from '../i18n/translate.ts'
import { useT } from '../services.ts'
import { Remedy } from './Remedies.tsx'
import { visiblePieces, visibleText } from './visible.ts'

export function ActionTag({ action }: { action: RecordAction | 'passed' }) {
  const t = useT()
  return (
    <span className="lif-tag" data-action={action}>
      {t(action === 'passed' ? 'action.passed' : RECORD_ACTIONS[action])}
    </span>
  )
}

/** Whether the record is about what a model wrote. Only then are its rules and its file those that the lists govern. */
export const isFinding = ({ action }: NewRecord): boolean => RECORD_ACTIONS[action].kind === 'finding'

/** Version 2.0.0 stored its reasons in English only, and each says little more than its action and its evidence do. */
export function reasonOf(t: Translate, record: NewRecord): string {
  const { reason, reasonZh = t(isFinding(record) ? 'record.finding' : 'record.input') } = record
  return visibleText(t({ en: reason, zh: reasonZh }))
}

/** What a record rests on: the script or the rules, and the sample. */
export function Evidence({ record }: { record: NewRecord }) {
  const t = useT()
  const known = useHostState().rules
  const { script, codePoint, rules = [], score, sample, hit } = record
  return (
    <>
      {script && (
        <p>
          {scriptLabel(t, script)} <code>{codePoint}</code>
        </p>
      )}
      {rules.map(id => {
        // Screening has rules of its own, which cannot be turned off and may share a name with one that can.
        const rule = isFinding(record) ? known.find(one => one.id === id) : undefined
        return (
          <div key={id} className="lif-rule">
            <span className="lif-grow">
              <code>{id}</code> {rule && t(rule.description)}
            </span>
            {rule && <Remedy list="disabledRules" items={[id]} name={id} />}
          </div>
        )
      })}
      {score !== undefined && <p className="lif-hint">{t('record.score', { score })}</p>}
      {sample && <Sample text={sample} hit={hit} />}
    </>
  )
}

const draw = (text: string) =>
  visiblePieces(text).map((piece, index) =>
    piece.invisible ? (
      <span key={index} className="lif-invisible">
        {piece.text}
      </span>
    ) : (
      piece.text
    ),
  )

/** A model's text, with the hit marked and nothing hidden. */
export function Sample({ text, hit }: { text: string; hit?: Span }) {
  const { start, end } = hit ?? { start: 0, end: 0 }
  return (
    <pre className="lif-sample" dir="ltr" translate="no">
      {draw(text.slice(0, start))}
      {end > start && <mark>{draw(text.slice(start, end))}</mark>}
      {draw(text.slice(end))}
    </pre>
  )
}
