import type { ModuleSummary } from '@academy/api-types';
import { Clock } from 'lucide-react';
import { detectDirection } from '../lib/direction';
import { Badge } from '../ui/badge';
import { positionLabel } from './course';

interface Props {
  module: ModuleSummary;
  heading?: 'h1' | 'h2';
}

export function ModuleTitle({ module, heading: Heading = 'h1' }: Props) {
  return (
    <div className="min-w-0">
      <Heading dir={detectDirection(module.title)} className="text-2xl text-balance sm:text-3xl">
        {module.title}
      </Heading>
      <p className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2 text-sm text-muted">
        <Badge tone="brand">{module.difficulty}</Badge>
        {module.chapter && <bdi>{module.chapter}</bdi>}
        <span>{positionLabel(module)}</span>
        <span className="flex items-center gap-1.5">
          <Clock className="size-4" /> {module.estimatedMinutes} min
        </span>
      </p>
    </div>
  );
}
