import { CloudAlert, RotateCw } from 'lucide-react';
import { explain } from '../../shared/api/errors';
import { useHasExtra } from '../../shared/course/current-course';
import { useTools } from '../../shared/resources/queries';
import { useWording } from '../../shared/site/use-wording';
import { Button } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { SkeletonBlock } from '../../shared/ui/skeleton';
import { Catalogue, GRID } from './catalogue';

export default function ToolsPage() {
  const say = useWording();
  const hasCalculators = useHasExtra('calculators');

  return (
    <div className="page-width py-8 sm:py-10">
      <PageHeading
        title={say('AI Business Tools', 'Tools')}
        text={
          hasCalculators
            ? 'Calculators to use right here, and other makers’ tools with what each is good for.'
            : 'The tools that go with the course, and what each is good for.'
        }
      />
      <Tools />
    </div>
  );
}

function Tools() {
  const { data, error, refetch } = useTools();
  if (data) return <Catalogue tools={data} />;

  if (error) {
    return (
      <div role="alert">
        <Message
          icon={CloudAlert}
          tone="danger"
          title="The tools are out of reach"
          text={`Error loading tools: ${explain(error)}`}
        >
          <Button variant="secondary" onClick={() => void refetch()}>
            <RotateCw /> Try again
          </Button>
        </Message>
      </div>
    );
  }

  return (
    <div role="status">
      <p className="mb-6 flex h-9 items-center text-sm text-muted">Loading tools...</p>
      <div className={`animate-pulse ${GRID}`}>
        <SkeletonBlock className="h-52" />
        <SkeletonBlock className="h-52" />
        <SkeletonBlock className="h-52" />
      </div>
    </div>
  );
}
