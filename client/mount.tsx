import type { ComponentType } from 'react'
import type { Language } from '../lib/core/messages/message.ts'
import { Root } from './Root.tsx'
import { Badge } from './conversation/Badge.tsx'
import { Card } from './conversation/Card.tsx'
import { Dock } from './conversation/Dock.tsx'
import { Notes } from './conversation/Notes.tsx'
import { endingOfTurn } from './conversation/ending.ts'
import { call } from './data/api.ts'
import { sharedFeeds } from './data/feed.ts'
import { Saver } from './data/saver.ts'
import type { ClientContext, Dispose, HostTranslate, SlotOptions } from './dsh.ts'
import { guarded } from './guarded.ts'
import { translator } from './i18n/translate.ts'
import { Page } from './page/Page.tsx'
import base from './styles/base.css'
import controls from './styles/controls.css'
import conversation from './styles/conversation.css'
import fields from './styles/fields.css'
import notices from './styles/notices.css'
import overview from './styles/overview.css'
import page from './styles/page.css'
import records from './styles/records.css'

const ID = 'llm-injection-filter'
const nothing: Dispose = () => {}

function addStyles(): Dispose {
  const style = document.createElement('style')
  style.dataset.plugin = 'dsh-llm-injection-filter'
  style.textContent = [base, controls, fields, notices, page, overview, records, conversation].join('\n')
  document.head.append(style)
  return () => style.remove()
}

/** Registers each part by itself, so that a host that refuses one still shows the others. */
export function mount(ctx: ClientContext): void {
  // The plugin has its own texts, as the `language` setting may overrule the host. It registers one, to learn the host's.
  const languageOf = (t: HostTranslate = ctx.locale.bind(ID)): Language => (t('language') === 'zh' ? 'zh' : 'en')
  // Every poll names the page's language, so that the host words its questions in it, also after a restart.
  const feedOf = sharedFeeds((route, options) => call(route, { ...options, language: languageOf() }), document)
  const shared = { ctx, feedOf, saver: new Saver(call, feedOf('state')) }

  function effect(what: string, start: () => Dispose): void {
    guarded(what, () => ctx.effect(() => guarded(what, start) ?? nothing))
  }

  function fill<Props extends object>(options: Omit<SlotOptions, 'id'>, Component: ComponentType<Props>): void {
    const Slot = (props: Props & { t?: HostTranslate }) => (
      <Root shared={shared} hostsLanguage={languageOf(props.t)}>
        <Component {...props} />
      </Root>
    )
    const what = `fill ${options.name}`
    const register = () => ctx.slots.register({ ...options, id: ID, locale: ID }, Slot)
    // The host calls back later if the slot is not there yet, outside the first guard.
    guarded(what, () => ctx.slots.inject(options.name, () => guarded(what, register) ?? nothing))
  }

  effect('add the texts', () => ctx.locale.register(ID, { en: { language: 'en' }, zh: { language: 'zh' } }))
  effect('add the styles', addStyles)
  fill({ name: 'settings.section', order: 50, label: () => translator(languageOf())('title') }, Page)
  fill({ name: 'conversation.session.header.utilities', order: -10 }, Badge)
  // The first match in this slot wins, and a way out matters more than the list of files that the turn produced.
  fill({ name: 'conversation.chat.turnTail', priority: -1, select: owner => endingOfTurn(owner.turn) ?? null }, Card)
  // A list, unlike the slot above, so these lines take nothing else's place.
  fill({ name: 'conversation.chat.assistant-actions', order: 100 }, Notes)
  fill({ name: 'conversation.input.dock', order: -10 }, Dock)
}
