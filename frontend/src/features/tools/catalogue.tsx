import type { Tool } from '@academy/api-types';
import { SearchX, Wrench } from 'lucide-react';
import { useRef } from 'react';
import { useSearchParams } from 'react-router-dom';
import { plural } from '../../shared/lib/format';
import { focusAndScrollTo } from '../../shared/lib/page';
import { Button } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import { BrowseByCategory } from './browse-by-category';
import { CategoryFilter } from './category-filter';
import { ToolCard } from './tool-card';

export const GRID = 'grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3';

export function Catalogue({ tools }: { tools: Tool[] }) {
  // In the address, so that the way back from a calculator finds the filter as it was left.
  const [params, setParams] = useSearchParams();
  const top = useRef<HTMLDivElement>(null);
  const category = params.get('category');
  const shown = category ? tools.filter((tool) => tool.category === category) : tools;

  function choose(chosen: string | null) {
    setParams(chosen ? { category: chosen } : {}, { replace: true });
  }

  /** For a button that is far from the results, or that goes when it is pressed. */
  function chooseAndShow(chosen: string | null) {
    choose(chosen);
    focusAndScrollTo(top.current, 'nearest');
  }

  if (tools.length === 0) {
    return (
      <Message
        icon={Wrench}
        title="No tools available yet"
        text="New tools will be added soon. Check back later!"
      />
    );
  }

  return (
    <>
      <div ref={top} tabIndex={-1} className="mb-6">
        <CategoryFilter
          tools={tools}
          category={category}
          onChoose={choose}
          onClear={() => {
            chooseAndShow(null);
          }}
        />
        <p role="status" className="sr-only">
          Showing {plural(shown.length, 'tool')}
        </p>
      </div>
      {shown.length === 0 && (
        <Message
          icon={SearchX}
          title={`No tools found in "${category}" category`}
          text="Choose another category, or see them all."
        >
          <Button
            onClick={() => {
              chooseAndShow(null);
            }}
          >
            Show All Tools
          </Button>
        </Message>
      )}
      <div className={GRID}>
        {shown.map((tool) => (
          <ToolCard key={tool.id} tool={tool} />
        ))}
      </div>
      <BrowseByCategory tools={tools} onChoose={chooseAndShow} />
    </>
  );
}
