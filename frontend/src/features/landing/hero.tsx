import type { Site } from '@academy/api-types';
import type { ReactNode } from 'react';
import { detectDirection } from '../../shared/lib/direction';
import { HeroPicture } from './hero-picture';

interface Props {
  text: Site['landing'];
  site: Site | undefined;
  actions: ReactNode;
  /** A line under the buttons. */
  note: ReactNode;
}

export function Hero({ text, site, actions, note }: Props) {
  return (
    <section className="border-b bg-surface bg-radial-[at_80%_30%] from-brand-soft to-surface to-65%">
      <div className="page-width grid grid-cols-1 items-center gap-x-16 gap-y-8 py-14 sm:py-24 lg:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
        <div>
          <p className="eyebrow text-brand-ink">{text.eyebrow}</p>
          <h1
            dir={detectDirection(text.headline)}
            className="mt-4 text-[2.5rem]/[1.08] font-bold tracking-tighter text-balance sm:text-6xl/[1.05]"
          >
            {text.headline} <span className="text-brand-ink">{text.highlight}</span>
          </h1>
          <p
            dir={detectDirection(text.introduction)}
            className="mt-6 max-w-xl text-lg/relaxed text-muted"
          >
            {text.introduction}
          </p>
          <div className="mt-8 flex gap-3 max-sm:flex-col">{actions}</div>
          <p className="mt-5 min-h-6 text-muted max-sm:text-center">{note}</p>
        </div>
        <HeroPicture site={site} />
      </div>
    </section>
  );
}
