import type { ModuleSummary } from '@academy/api-types';
import clsx from 'clsx';
import { useState } from 'react';
import { getCategoryStyle } from './category';

interface Props {
  module: Pick<ModuleSummary, 'imageUrl' | 'category'>;
  className?: string;
}

/** The module's image, or its category's icon if it has none that loads. */
export function ModuleArtwork({ module: { imageUrl, category }, className }: Props) {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);
  const { icon: Icon } = getCategoryStyle(category);

  return (
    <div className={clsx('relative aspect-video overflow-hidden bg-night', className)}>
      {imageUrl && imageUrl !== brokenUrl ? (
        <img
          src={imageUrl}
          alt=""
          loading="lazy"
          className="absolute size-full object-cover"
          onError={() => {
            setBrokenUrl(imageUrl);
          }}
        />
      ) : (
        <Icon strokeWidth={1.25} className="absolute inset-0 m-auto size-2/5 text-on-night-muted" />
      )}
    </div>
  );
}
