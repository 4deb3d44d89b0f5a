import type { LedgerEntry } from '@academy/api-types';
import { useInfiniteQuery } from '@tanstack/react-query';
import { explain } from '../../shared/api/errors';
import { formatNumber, formatQuantity, withSign } from '../../shared/numbers/format';
import { Button } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Notice } from '../../shared/ui/notice';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { EarningRules } from './earning-rules';
import { xpHistoryQuery } from './queries';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-40" />
  </Skeleton>
);

export function XpHistoryPanel() {
  const xpHistory = useInfiniteQuery(xpHistoryQuery);

  return (
    <Panel title="XP history">
      <div className="grid grid-cols-1 gap-3">
        <Loaded load={xpHistory} what="your XP history" heading="h3" placeholder={placeholder}>
          {({ pages }) => <Entries entries={pages.flat()} />}
        </Loaded>
        {xpHistory.isFetchNextPageError && (
          <Notice tone="danger">{explain(xpHistory.error)}</Notice>
        )}
        {xpHistory.hasNextPage && (
          <Button
            variant="secondary"
            size="small"
            busy={xpHistory.isFetchingNextPage}
            onClick={() => void xpHistory.fetchNextPage()}
          >
            Show more
          </Button>
        )}
        <EarningRules />
      </div>
    </Panel>
  );
}

// A day is already the learner's own, so the device's time zone must not shift it.
const formatDay = (day: string) =>
  new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' });

const gemChange = (gems: number) =>
  `${gems < 0 ? '−' : '+'}${formatQuantity(Math.abs(gems), 'gem')}`;

function Entries({ entries }: { entries: LedgerEntry[] }) {
  if (entries.length === 0) {
    return <p className="text-sm text-muted">Finish a section to earn your first XP.</p>;
  }

  return (
    <ol className="-mt-2 divide-y text-sm">
      {entries.map(({ description, day, xp, gems }, index) => (
        <li key={index} className="flex justify-between gap-3 py-2.5">
          <div className="min-w-0">
            <p>{description}</p>
            <p className="text-xs text-muted">{formatDay(day)}</p>
          </div>
          <div className="shrink-0 text-right tabular-nums">
            {xp !== 0 && (
              <p className="font-semibold text-brand-ink">{withSign(formatNumber(xp))} XP</p>
            )}
            {gems !== 0 && <p className="text-xs/5 text-muted">{gemChange(gems)}</p>}
          </div>
        </li>
      ))}
    </ol>
  );
}
