import type { Offer } from '@academy/api-types';
import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/sales/offer';
import { SmallPrint } from './small-print';

interface Props {
  offer: Offer;
  eyebrow: string;
  /** What the buyer gets. */
  contents: ReactNode;
  /** The way to buy it. */
  children: ReactNode;
}

export function ProductCard({ offer, eyebrow, contents, children }: Props) {
  return (
    <section
      aria-label={offer.name}
      className="card grid grid-cols-1 overflow-hidden shadow-raised md:grid-cols-2"
    >
      <div className="night-panel p-6 [--color-success:var(--color-on-night-accent)] sm:p-9">
        <p className="eyebrow text-on-night-accent">{eyebrow}</p>
        <h2 className="mt-2 text-2xl">{offer.name}</h2>
        <p className="mt-5 text-on-night-muted">
          <span className="mr-1 text-5xl font-bold tracking-tighter text-on-night">
            {formatPrice(offer)}
          </span>{' '}
          <span className="whitespace-nowrap">one-time payment</span>
        </p>
        {contents}
      </div>
      <div className="grid grid-cols-1 content-start gap-4 p-5 sm:p-9">
        {children}
        <SmallPrint />
      </div>
    </section>
  );
}
