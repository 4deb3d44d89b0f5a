import type { Site } from '@academy/api-types';
import clsx from 'clsx';
import { useSyncExternalStore } from 'react';
import { Link } from 'react-router-dom';
import { firstPaint } from '../account/first-paint';
import { createStore } from '../lib/store';

const SHIPPED_ICON = '/favicon.svg';

const current = createStore<Site['brand']>(
  firstPaint.brand ?? { name: 'Academy', tagline: null, icon: null, styles: '' },
);

export const useBrand = () => useSyncExternalStore(current.subscribe, current.get);

/** The tokens change first, so that whatever reads them as it renders finds the new ones. */
export function applyBrand(brand: Site['brand']) {
  document.getElementById('brand')?.replaceChildren(brand.styles);
  document.querySelector('link[rel=icon]')?.setAttribute('href', brand.icon ?? SHIPPED_ICON);
  current.set(brand);
}

export function Logo({ className }: { className: string }) {
  const src = useBrand().icon ?? SHIPPED_ICON;
  return <img src={src} alt="" className={clsx('shrink-0 object-contain', className)} />;
}

/** A `compact` one has its name on two lines, and only its mark on a phone. */
export function Brand({ compact }: { compact?: boolean }) {
  return (
    <Link to="/" className="flex shrink-0 items-center gap-2.5 rounded-control">
      <Logo className="size-8" />
      <span
        className={clsx(
          'line-clamp-2 text-sm/4 font-semibold tracking-tight',
          compact ? 'max-sm:sr-only sm:w-22' : 'max-sm:w-22 sm:max-w-56 sm:text-base',
        )}
      >
        {useBrand().name}
      </span>
    </Link>
  );
}
