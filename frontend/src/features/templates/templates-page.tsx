import type { Template } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import { useCourseId } from '../../shared/course/current-course';
import { useWording } from '../../shared/site/use-wording';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { templatesQuery } from './queries';
import { TemplateCard } from './template-card';
import { TemplatesOffer } from './templates-offer';

const GRID = 'grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3';

const placeholder = (
  <Skeleton className={GRID}>
    <SkeletonBlock className="h-52" />
    <SkeletonBlock className="h-52" />
    <SkeletonBlock className="h-52" />
  </Skeleton>
);

export default function TemplatesPage() {
  const load = useQuery(templatesQuery(useCourseId()));
  const say = useWording();

  return (
    <div className="page-width py-8 sm:py-10">
      <PageHeading
        title="Templates"
        text={say(
          'Files to download and fill in for your own business.',
          'Files to download and make your own.',
        )}
      />
      <Loaded load={load} what="the templates" placeholder={placeholder}>
        {(templates) => <Templates templates={templates} />}
      </Loaded>
    </div>
  );
}

function Templates({ templates }: { templates: Template[] }) {
  if (templates.length === 0) {
    return <Message icon={FileText} title="No templates yet" text="Check back later." />;
  }

  const open = templates.filter((template) => !template.locked);
  const locked = templates.filter((template) => template.locked);
  const forSale = locked.filter(({ lockReason }) => lockReason !== 'earlier_module_required');

  return (
    <>
      {forSale.length > 0 && <TemplatesOffer count={forSale.length} />}
      <div className={GRID}>
        {[...open, ...locked].map((template) => (
          <TemplateCard key={template.id} template={template} />
        ))}
      </div>
    </>
  );
}
