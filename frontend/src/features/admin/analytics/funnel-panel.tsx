import type { Funnel } from '@academy/api-types';
import { BarList } from '../../../shared/charts/bar-list';
import { Panel } from '../../../shared/ui/panel';
import { EmptyChart } from './empty-chart';
import { shareBar } from './share-bar';

const STEPS: [keyof Funnel, string][] = [
  ['signedUp', 'Signed up'],
  ['previewed', 'Studied a free module'],
  ['purchased', 'Bought the course, or took a seat'],
  ['completed', 'Completed the course'],
];

export function FunnelPanel({ funnel }: { funnel: Funnel }) {
  return (
    <Panel title="From sign-up to completion">
      <p className="mb-4 text-muted">
        Those who signed up in this period, and what they have done since. A step can be skipped.
      </p>
      {funnel.signedUp === 0 ? (
        <EmptyChart>Nobody signed up in this period. Try a longer one.</EmptyChart>
      ) : (
        <BarList
          label="Funnel"
          bars={STEPS.map(([step, label]) => shareBar(label, funnel[step], funnel.signedUp))}
        />
      )}
    </Panel>
  );
}
