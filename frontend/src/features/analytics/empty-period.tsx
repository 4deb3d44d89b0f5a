import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Message } from '../../shared/ui/message';
import { ShowAllTime, usePeriod } from './period';

interface Props {
  icon: LucideIcon;
  /** Completes "No". */
  what: string;
  text: string;
  children?: ReactNode;
}

/** Fills a panel that has nothing to show for the period. */
export function EmptyPeriod({ icon, what, text, children }: Props) {
  const { days } = usePeriod();
  const title = `No ${what} ${days ? 'in this period' : 'yet'}`;
  return (
    <Message icon={icon} heading="h3" title={title} text={text}>
      {children}
      <ShowAllTime />
    </Message>
  );
}
