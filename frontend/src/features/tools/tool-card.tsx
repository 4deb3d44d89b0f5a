import type { Tool } from '@academy/api-types';
import { ArrowRight, ExternalLink } from 'lucide-react';
import { useId } from 'react';
import { detectDirection } from '../../shared/lib/direction';
import { ToolIcon } from '../../shared/resources/tool-icon';
import { ToolLink } from '../../shared/resources/tool-link';
import { buttonClass } from '../../shared/ui/button';
import { categoryLabel } from './categories';

export function ToolCard({ tool }: { tool: Tool }) {
  const titleId = useId();

  return (
    <article aria-labelledby={titleId} className="card flex flex-col gap-3 p-5">
      <div className="flex items-center gap-3">
        <ToolIcon tool={tool} />
        <div className="min-w-0">
          <h2 id={titleId} className="leading-snug">
            {tool.name}
          </h2>
          <p className="text-xs text-muted">
            {categoryLabel(tool.category)}
            {!tool.isExternal && ' · Built in'}
          </p>
        </div>
      </div>
      <p dir={detectDirection(tool.description)} className="flex-1 text-sm/relaxed text-muted">
        {tool.description}
      </p>
      <ToolLink
        tool={tool}
        aria-describedby={titleId}
        className={buttonClass({
          variant: tool.isExternal ? 'secondary' : 'primary',
          size: 'small',
          className: 'relative self-start',
        })}
      >
        {tool.isExternal ? 'Open Tool' : 'Use Tool'}
        {tool.isExternal ? <ExternalLink /> : <ArrowRight />}
      </ToolLink>
    </article>
  );
}
