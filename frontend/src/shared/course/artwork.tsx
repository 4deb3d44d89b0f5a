import type { CourseOutline, ModuleSummary } from '@academy/api-types';
import clsx from 'clsx';
import { useState, type ComponentProps } from 'react';
import { GeneratedArtwork } from './generated-artwork';

interface Props extends ComponentProps<typeof GeneratedArtwork> {
  imageUrl: string | null;
  className?: string;
}

/** An image, or a pattern if there is none that loads. */
function Artwork({ imageUrl, className, ...pattern }: Props) {
  const [brokenUrl, setBrokenUrl] = useState<string | null>(null);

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
        <GeneratedArtwork {...pattern} />
      )}
    </div>
  );
}

interface ModuleProps extends Pick<Props, 'className'> {
  module: Pick<ModuleSummary, 'title' | 'imageUrl' | 'category'>;
}

export function ModuleArtwork({ module: { title, imageUrl, category }, className }: ModuleProps) {
  return <Artwork imageUrl={imageUrl} family={category} name={title} className={className} />;
}

interface CourseProps extends Pick<Props, 'className'> {
  course: Pick<CourseOutline, 'id' | 'imageUrl'>;
}

export function CourseArtwork({ course: { id, imageUrl }, className }: CourseProps) {
  return <Artwork imageUrl={imageUrl} family={id} name={id} className={className} />;
}
