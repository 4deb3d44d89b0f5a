import { formatQuantity } from '../../../shared/numbers/format';
import type { AttentionSource } from '../shell/admin-feature';
import { QUEUE } from './paths';
import { submissionsQuery } from './queries';

const DAY_MS = 86_400_000;
/** After this long, a learner has reason to think that they were forgotten. */
const LONG_WAIT_DAYS = 3;

export const waitingWork: AttentionSource = {
  subject: 'the work to be marked',
  to: QUEUE.to,
  async check(client) {
    const { items, total } = await client.query(submissionsQuery({ limit: 1 }));
    const [oldest] = items;
    if (!oldest) return [];

    const days = Math.floor((Date.now() - Date.parse(oldest.submittedAt)) / DAY_MS);
    const wait = days > 0 ? formatQuantity(days, 'day') : 'less than a day';
    return [
      {
        severity: days >= LONG_WAIT_DAYS ? 'warning' : 'info',
        title: `${formatQuantity(total, 'submission')} to mark`,
        detail: `${total === 1 ? 'It' : 'The oldest'} has waited ${wait}.`,
      },
    ];
  },
};
