import { formatQuantity } from '../../../shared/numbers/format';
import type { AttentionItem } from './admin-feature';

const DAY_MS = 86_400_000;
/** After this long, a learner has reason to think that they were forgotten. */
const LONG_WAIT_DAYS = 3;

/** How urgent a queue is, whose oldest item has waited since then. */
export function describeWait(since: string, total: number): Omit<AttentionItem, 'title'> {
  const days = Math.floor((Date.now() - Date.parse(since)) / DAY_MS);
  const wait = days > 0 ? formatQuantity(days, 'day') : 'less than a day';
  return {
    severity: days >= LONG_WAIT_DAYS ? 'warning' : 'info',
    detail: `${total === 1 ? 'It' : 'The oldest'} has waited ${wait}.`,
  };
}
