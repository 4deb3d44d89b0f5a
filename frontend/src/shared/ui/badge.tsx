import clsx from 'clsx';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './tones';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={clsx(
        'inline-flex max-w-full shrink-0 items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold [&>svg]:size-3.5',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
