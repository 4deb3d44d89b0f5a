import { Button, Skeleton } from 'antd';
import {
  ChevronRight,
  CircleAlert,
  CircleCheck,
  CircleQuestionMark,
  Info,
  RotateCw,
  TriangleAlert,
} from 'lucide-react';
import { Link } from 'react-router-dom';
import { Badge } from '../../../shared/ui/badge';
import { Message } from '../../../shared/ui/message';
import { TONES } from '../../../shared/ui/tones';
import type { AttentionItem, AttentionSource } from '../shell/admin-feature';
import { useAttention } from './use-attention';

const SEVERITIES = {
  critical: { label: 'Urgent', Icon: CircleAlert, tone: 'danger' },
  warning: { label: 'To do', Icon: TriangleAlert, tone: 'warning' },
  info: { label: 'When you have time', Icon: Info, tone: 'brand' },
} as const;

export function AttentionList({ sources }: { sources: AttentionSource[] }) {
  const { items, unchecked, isPending, isRetrying, retry } = useAttention(sources);
  const isAllWell = !isPending && items.length === 0 && unchecked.length === 0;

  return (
    <section aria-label="Needs attention" className="card overflow-hidden">
      <h3 className="flex items-center gap-2 border-b px-4 py-3 text-base sm:px-5">
        Needs attention {items.length > 0 && <Badge>{items.length}</Badge>}
      </h3>
      <div className="divide-y">
        {items.length > 0 && (
          <ul className="divide-y">
            {items.map((item) => (
              <AttentionRow key={`${item.to} ${item.title}`} item={item} />
            ))}
          </ul>
        )}
        {unchecked.length > 0 && (
          <UncheckedSources sources={unchecked} isRetrying={isRetrying} onRetry={retry} />
        )}
        {isPending && (
          <div className="px-4 py-3 sm:px-5">
            <Skeleton active title={false} paragraph={{ rows: 2 }} />
          </div>
        )}
        {isAllWell && (
          <Message
            icon={CircleCheck}
            tone="success"
            heading="h3"
            title="Nothing needs attention"
            text="Every check has passed. This page keeps checking while it is open."
          />
        )}
      </div>
    </section>
  );
}

function AttentionRow({ item }: { item: Required<AttentionItem> }) {
  const { label, Icon, tone } = SEVERITIES[item.severity];

  return (
    <li className="relative flex items-center gap-3 px-4 py-3 hover:bg-canvas sm:px-5">
      <span className={`grid size-9 shrink-0 place-items-center rounded-full ${TONES[tone]}`}>
        <Icon role="img" aria-label={label} className="size-4.5" />
      </span>
      <div className="min-w-0 grow wrap-anywhere">
        <Link to={item.to} className="stretched-link">
          <span className="font-semibold text-ink">{item.title}</span>
        </Link>
        <div className="text-muted">{item.detail}</div>
      </div>
      <ChevronRight className="size-4 shrink-0 text-muted" />
    </li>
  );
}

interface UncheckedProps {
  sources: AttentionSource[];
  isRetrying: boolean;
  onRetry: () => void;
}

function UncheckedSources({ sources, isRetrying, onRetry }: UncheckedProps) {
  return (
    <div className="flex flex-wrap items-center gap-3 px-4 py-3 sm:px-5">
      <span className={`grid size-9 shrink-0 place-items-center rounded-full ${TONES.neutral}`}>
        <CircleQuestionMark className="size-4.5" />
      </span>
      <div role="status" className="min-w-0 grow basis-48">
        {sources.map(({ subject, to }) => (
          <div key={subject} className="py-0.5">
            <Link to={to}>
              <span className="font-semibold text-ink">Could not check {subject}</span>
            </Link>
          </div>
        ))}
        <div className="text-muted">There may be more to do than this list shows.</div>
      </div>
      <Button icon={<RotateCw size={14} />} loading={isRetrying} onClick={onRetry}>
        Try again
      </Button>
    </div>
  );
}
