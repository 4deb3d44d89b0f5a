import type { Site } from '@academy/api-types';
import type { CatalogueStart } from '@academy/contracts';

/** The gateway writes it into the page, unless the catalogue is out of reach or Vite serves it. */
export const firstPaint = JSON.parse(
  document.getElementById('first-paint')?.textContent ?? '{}',
) as Partial<Pick<Site, 'brand' | 'landing'> & { catalogue: CatalogueStart }>;
