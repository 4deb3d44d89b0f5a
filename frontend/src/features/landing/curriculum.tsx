import type { Site } from '@academy/api-types';
import type { Loadable } from '../../shared/api/combine-queries';
import { ModuleArtwork } from '../../shared/course/artwork';
import { CategoryBadge } from '../../shared/course/category';
import { groupByChapter } from '../../shared/course/chapters';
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

interface Props {
  site: Loadable<Site>;
  /** A free preview is worth a word only to someone who lacks the rest. */
  showsPreviews: boolean;
}

export function Curriculum({ site, showsPreviews }: Props) {
  if (site.data?.modules.length === 0) return null;

  return (
    <LandingSection eyebrow="Curriculum" title="What you will learn">
      <Loaded load={site} what="the curriculum" heading="h3" placeholder={placeholder}>
        {({ modules }) => (
          <div className="grid grid-cols-1 gap-10">
            {groupByChapter(modules).map(({ title, modules: members }, index) => (
              <div key={index}>
                {title && (
                  <h3 dir={detectDirection(title)} className="mb-4 text-xl">
                    {title}
                  </h3>
                )}
                <ol className="grid grid-cols-1 gap-3 sm:gap-5 lg:grid-cols-2">
                  {members.map((module) => (
                    <Item
                      key={module.id}
                      module={module}
                      number={modules.indexOf(module) + 1}
                      isPreview={showsPreviews && module.preview}
                    />
                  ))}
                </ol>
              </div>
            ))}
          </div>
        )}
      </Loaded>
    </LandingSection>
  );
}

interface ItemProps {
  module: Site['modules'][number];
  number: number;
  isPreview: boolean;
}

function Item({ module, number, isPreview }: ItemProps) {
  const Heading = module.chapter ? 'h4' : 'h3';

  return (
    <li className="card grid grid-cols-[auto_minmax(0,1fr)] content-start items-center gap-x-4 gap-y-3 p-4 sm:p-5">
      <ModuleArtwork module={module} className="w-24 rounded-control sm:w-32" />
      <div>
        <p className="text-sm text-muted">
          Module {number} · {module.estimatedMinutes} min
        </p>
        <Heading
          dir={detectDirection(module.title)}
          className="mt-0.5 leading-snug sm:text-lg/snug"
        >
          {module.title}
        </Heading>
      </div>
      <p
        dir={detectDirection(module.description)}
        className="col-span-2 text-sm/relaxed text-muted"
      >
        {module.description}
      </p>
      <p className="col-span-2 flex flex-wrap gap-2">
        <CategoryBadge category={module.category} />
        {isPreview && <Badge tone="warning">Free preview</Badge>}
      </p>
    </li>
  );
}
