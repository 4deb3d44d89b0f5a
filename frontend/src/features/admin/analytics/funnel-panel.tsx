import type { Funnel } from '@academy/api-types';
import { BarList, type Bar } from '../../../shared/charts/bar-list';
import { formatNumber } from '../../../shared/numbers/format';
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
        <BarList label="Funnel" bars={toBars(funnel)} />
      )}
    </Panel>
  );
}

/** An instructor is not told how many signed up, and so gets counts in place of shares. */
function toBars(funnel: Funnel): Bar[] {
  const { signedUp, previewed, purchased, completed } = funnel;
  const largest = Math.max(1, previewed, purchased, completed);

  return STEPS.flatMap(([step, label]) => {
    const count = funnel[step];
    if (count === null) return [];
    if (signedUp === null) return { label, share: count / largest, text: formatNumber(count) };
    return shareBar(label, count, signedUp);
  });
}
