import type { Site } from '@academy/api-types';
import type { Loadable } from '../../shared/api/combine-queries';
import { CategoryBadge } from '../../shared/course/category';
import { ModuleArtwork } from '../../shared/course/module-artwork';
import { detectDirection } from '../../shared/lib/direction';
import { Badge } from '../../shared/ui/badge';
import { Loaded } from '../../shared/ui/loaded';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { LandingSection } from './landing-section';

const placeholder = (
  <Skeleton className="grid gap-4">
    <SkeletonBlock className="h-40" />
    <SkeletonBlock className="h-40" />
  </Skeleton>
);

export function Curriculum({ site }: { site: Loadable<Site> }) {
  if (site.data?.modules.length === 0) return null;

  return (
    <LandingSection eyebrow="Curriculum" title="What you will learn">
      <Loaded load={site} what="the curriculum" heading="h3" placeholder={placeholder}>
        {({ modules, accessMode }) => (
          <ol className="grid grid-cols-1 gap-3 sm:gap-5 lg:grid-cols-2">
            {modules.map((module, index) => (
              <li
                key={module.id}
                className="card grid grid-cols-[auto_minmax(0,1fr)] content-start items-center gap-x-4 gap-y-3 p-4 sm:p-5"
              >
                <ModuleArtwork module={module} className="w-24 rounded-control sm:w-32" />
                <div>
                  <p className="text-sm text-muted">
                    Module {index + 1} · {module.estimatedMinutes} min
                  </p>
                  <h3
                    dir={detectDirection(module.title)}
                    className="mt-0.5 leading-snug sm:text-lg/snug"
                  >
                    {module.title}
                  </h3>
                </div>
                <p
                  dir={detectDirection(module.description)}
                  className="col-span-2 text-sm/relaxed text-muted"
                >
                  {module.description}
                </p>
                <p className="col-span-2 flex flex-wrap gap-2">
                  <CategoryBadge category={module.category} />
                  {module.preview && accessMode === 'paid' && (
                    <Badge tone="warning">Free preview</Badge>
                  )}
                </p>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </LandingSection>
  );
}
