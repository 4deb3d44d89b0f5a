import type { Analytics } from '@academy/api-types';
import { duration } from '../../../shared/lib/format';
import { formatCompact, formatMoney, formatNumber } from '../../../shared/numbers/format';
import { countDays } from '../days';
import { BASES, sumReturnsByBasis } from '../roi/returns';
import { useShowsBusiness } from '../use-shows-business';
import { compareTotals, type Change } from './changes';

interface Card {
  label: string;
  value: string;
  note: string;
  change?: Change;
}

/** Anything longer would not fit half of a phone's width. */
const cardMoney = (amount: number) =>
  Math.abs(amount) < 1e7 ? formatMoney(amount) : formatCompact(amount, '$');

function timeCard(minutes: number) {
  const hours = formatNumber(minutes / 60, minutes < 60 ? 2 : 1);
  return { value: `${hours} h`, note: `${duration(Math.round(minutes))} of study` };
}

const BASIS_WORDS = { actual: 'actual', projected: 'projected', illustration: 'illustrated' };

/** Says how much of the total has happened, and how much is only hoped for. */
function roiNote({ roi }: Analytics): string {
  if (roi.length === 0) return 'Returns less investments';
  const returns = sumReturnsByBasis(roi);
  return BASES.filter((basis) => returns[basis].count > 0)
    .map((basis) => {
      const { returned, invested } = returns[basis];
      return `${cardMoney(returned - invested)} ${BASIS_WORDS[basis]}`;
    })
    .join(', ');
}

export function SummaryCards(analytics: Analytics) {
  const { totals, totalsBefore, firstDay, lastDay } = analytics;
  const { engagement } = totals;
  const changes = compareTotals(totals, totalsBefore);

  const showsBusiness = useShowsBusiness(analytics);

  const learningCards: Card[] = [
    { label: 'Total Learning Time', ...timeCard(totals.minutes), change: changes.time },
    {
      label: 'Average Engagement',
      value: engagement === null ? '—' : formatNumber(engagement),
      note: engagement === null ? 'No study to score' : 'Out of 100',
      change: changes.engagement,
    },
  ];
  const businessCards: Card[] = [
    {
      label: 'Total ROI',
      value: cardMoney(totals.roi),
      note: roiNote(analytics),
    },
    {
      label: 'Active Metrics',
      value: formatNumber(totals.metrics),
      note: `${formatNumber(totals.verifiedMetrics)} verified`,
    },
  ];
  const cards = showsBusiness ? [...learningCards, ...businessCards] : learningCards;

  return (
    <ul
      aria-label="Summary"
      className="grid grid-cols-2 gap-3 sm:gap-4 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none"
    >
      {cards.map(({ label, value, note, change }) => (
        <li key={label} className="card min-w-0 p-3.5 text-xs text-muted sm:p-5">
          <p className="font-medium sm:text-sm">{label}</p>
          <p className="my-1 text-xl font-semibold tracking-tight text-ink sm:text-3xl">{value}</p>
          <p>{note}</p>
          {change && <ChangeLine {...change} days={countDays(firstDay, lastDay)} />}
        </li>
      ))}
    </ul>
  );
}

function ChangeLine({ size, text, days }: Change & { days: number }) {
  return (
    <p className="mt-2">
      {size === 0 ? (
        'No change'
      ) : (
        <b className={`font-semibold ${size > 0 ? 'text-success' : 'text-warning'}`}>
          {size > 0 ? 'Up' : 'Down'} {text}
        </b>
      )}{' '}
      from the {days} days before
    </p>
  );
}
