import type { Site } from '@academy/contracts';
import type { Loadable } from '../../shared/api/together';
import { CategoryBadge } from '../../shared/course/category';
import { ModuleArtwork } from '../../shared/course/module-artwork';
import { Badge } from '../../shared/ui/badge';
import { Loaded } from '../../shared/ui/loaded';
import { Bone, Skeleton } from '../../shared/ui/skeleton';
import { LandingSection } from './landing-section';

const placeholder = (
  <Skeleton className="grid gap-4">
    <Bone className="h-40" />
    <Bone className="h-40" />
  </Skeleton>
);

export function Curriculum({ site }: { site: Loadable<Site> }) {
  if (site.data?.modules.length === 0) return null;

  return (
    <LandingSection eyebrow="Curriculum" title="What you will learn">
      <Loaded load={site} what="the curriculum" heading="h3" placeholder={placeholder}>
        {({ modules, accessMode }) => (
          <ol className="card divide-y">
            {modules.map((module, index) => (
              <li
                key={module.id}
                className="flex gap-5 p-5 max-sm:flex-col sm:items-center sm:gap-8 sm:p-6"
              >
                <ModuleArtwork module={module} className="shrink-0 rounded-control sm:w-56" />
                <div className="min-w-0">
                  <p className="text-sm text-muted">
                    Module {index + 1} · {module.estimatedMinutes} min
                  </p>
                  <h3 className="mt-1 text-xl">{module.title}</h3>
                  <p className="mt-1.5 max-w-2xl text-muted">{module.description}</p>
                  <p className="mt-3 flex flex-wrap gap-2">
                    <CategoryBadge category={module.category} />
                    {module.preview && accessMode === 'paid' && (
                      <Badge tone="warning">Free preview</Badge>
                    )}
                  </p>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </LandingSection>
  );
}
