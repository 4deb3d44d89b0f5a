import { Target } from 'lucide-react';
import { detectDirection } from '../../shared/lib/direction';
import { useWording } from '../../shared/site/use-wording';
import { Panel } from '../../shared/ui/panel';

const listGenericObjectives = (say: ReturnType<typeof useWording>) => [
  'Understand the main ideas of this module',
  say('See how they apply to your own business', 'See how they apply to what you do'),
  'Choose one step to put into practice',
];

export function Objectives({ objectives }: { objectives: string[] }) {
  const say = useWording();

  return (
    <Panel title="Learning Objectives">
      <ul className="grid grid-cols-1 gap-3">
        {(objectives.length > 0 ? objectives : listGenericObjectives(say)).map(
          (objective, index) => (
            <li key={index} dir={detectDirection(objective)} className="flex gap-3 text-muted">
              <Target className="mt-1 size-4 shrink-0 text-brand-ink" />
              <span className="min-w-0">{objective}</span>
            </li>
          ),
        )}
      </ul>
    </Panel>
  );
}
