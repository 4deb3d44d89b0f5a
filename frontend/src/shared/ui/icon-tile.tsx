import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { TONES, type Tone } from './tones';

export function IconTile({ icon: Icon, tone = 'brand' }: { icon: LucideIcon; tone?: Tone }) {
  return (
    <span
      className={clsx('inline-grid size-11 shrink-0 place-items-center rounded-xl', TONES[tone])}
    >
      <Icon className="size-5" />
    </span>
  );
}
