import type { ProductDetails } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { Check } from 'lucide-react';
import { Link } from 'react-router-dom';
import { salesPath } from '../../shared/catalogue/paths';
import { plural } from '../../shared/lib/format';
import { describeGuarantee } from '../../shared/sales/offer';

interface Props {
  bundle: ProductDetails;
  ownedIds: string[];
  /** What the courses that the buyer needs cost one by one, if all of them are sold so. */
  priceApart: number | null;
}

export function BundleContents({ bundle, ownedIds, priceApart }: Props) {
  const money = (amount: number) => formatMoney(amount, bundle.currency);
  const guarantee = describeGuarantee(bundle);

  function describePrice(id: string, price: number | null) {
    if (ownedIds.includes(id)) return 'already yours';
    if (price === null) return 'not sold on its own';
    return price === 0 ? 'free' : `${money(price)} on its own`;
  }

  return (
    <>
      {priceApart !== null && priceApart > bundle.price && (
        <p className="mt-3 font-semibold text-on-night-accent">
          You save {money(priceApart - bundle.price)} on {money(priceApart)}
        </p>
      )}
      <ul aria-label="What is included" className="mt-7 grid grid-cols-1 gap-3.5">
        {bundle.courses.map(({ id, slug, title, moduleCount, price }) => (
          <li key={id} className="flex gap-2.5">
            <Check className="h-lh w-4 shrink-0 text-success" />
            <div className="min-w-0">
              <Link to={salesPath(slug)} className="font-medium underline underline-offset-4">
                <bdi>{title}</bdi>
              </Link>
              <p className="text-sm text-on-night-muted">
                {plural(moduleCount, 'module')} · {describePrice(id, price)}
              </p>
            </div>
          </li>
        ))}
      </ul>
      <p className="mt-7 text-on-night-muted">
        Lifetime access{guarantee && `, with our ${guarantee}`}.
      </p>
    </>
  );
}
