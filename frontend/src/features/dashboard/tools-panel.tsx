import type { Tool } from '@academy/api-types';
import { ChevronRight, ExternalLink } from 'lucide-react';
import { Link } from 'react-router-dom';
import { detectDirection } from '../../shared/lib/direction';
import { useTools } from '../../shared/resources/queries';
import { ToolIcon } from '../../shared/resources/tool-icon';
import { ToolLink } from '../../shared/resources/tool-link';
import { useWording } from '../../shared/site/use-wording';
import { Loaded } from '../../shared/ui/loaded';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';

const TOOLS_SHOWN = 4;

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-64" />
  </Skeleton>
);

const allTools = (
  <Link to="/tools" className="text-link text-sm">
    All tools
  </Link>
);

export function ToolsPanel() {
  const say = useWording();

  return (
    <Panel title={say('AI Business Tools', 'Tools')} aside={allTools}>
      <Loaded load={useTools()} what="the tools" heading="h3" placeholder={placeholder}>
        {(tools) =>
          tools.length === 0 ? (
            <p className="text-muted">No tools available yet</p>
          ) : (
            <ul className="-m-2 grid grid-cols-1 gap-1 md:gap-2">
              {tools.slice(0, TOOLS_SHOWN).map((tool) => (
                <ToolRow key={tool.id} tool={tool} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

function ToolRow({ tool }: { tool: Tool }) {
  const Arrow = tool.isExternal ? ExternalLink : ChevronRight;

  return (
    <li className="relative flex items-center gap-3 rounded-xl p-2 transition-colors hover:bg-canvas">
      <ToolIcon tool={tool} />
      <div className="min-w-0 flex-1 text-sm">
        <ToolLink tool={tool} className="stretched-link font-semibold">
          {tool.name}
        </ToolLink>
        <p dir={detectDirection(tool.description)} className="text-muted max-md:line-clamp-2">
          {tool.description}
        </p>
      </div>
      <Arrow className="size-4 shrink-0 text-muted" />
    </li>
  );
}
