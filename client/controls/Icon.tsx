// Drawn here, as the host renames its icons between versions.
const PATHS = {
  shield: 'M8 1.75 2.75 3.6v4.15c0 3 2.1 5.3 5.25 6.5 3.15-1.2 5.25-3.5 5.25-6.5V3.6z',
  close: 'm4.5 4.5 7 7m0-7-7 7',
  check: 'm3.5 8.5 3 3 6-7',
  minus: 'M4.5 8h7',
  plus: 'M8 3.5v9M3.5 8h9',
  up: 'm4 10 4-4 4 4',
  down: 'm4 6 4 4 4-4',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="lif-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
