import type { Offer, Site } from '@academy/api-types';
import type { ReactNode } from 'react';
import { formatPrice } from '../../shared/sales/offer';
import { CheckList } from '../../shared/ui/check-list';
import { fillIn } from './fill-in';

interface Props {
  offer: Offer;
  site: Site;
  /** The way to buy it. */
  children: ReactNode;
}

export function ProductCard({ offer, site, children }: Props) {
  return (
    <section
      aria-label={offer.name}
      className="card grid grid-cols-1 overflow-hidden shadow-raised md:grid-cols-2"
    >
      <div className="night-panel p-6 [--color-success:var(--color-on-night-accent)] sm:p-9">
        <p className="eyebrow text-on-night-accent">{site.pricing.eyebrow}</p>
        <h2 className="mt-2 text-2xl">{offer.name}</h2>
        <p className="mt-5 text-on-night-muted">
          <span className="mr-1 text-5xl font-bold tracking-tighter text-on-night">
            {formatPrice(offer)}
          </span>{' '}
          <span className="whitespace-nowrap">one-time payment</span>
        </p>
        <CheckList
          label="What is included"
          items={fillIn(site.pricing.features, ({ text }) => [text], { offer, site }).flat()}
          className="mt-7 gap-3.5"
        />
      </div>
      <div className="grid grid-cols-1 content-start gap-4 p-5 sm:p-9">{children}</div>
    </section>
  );
}
