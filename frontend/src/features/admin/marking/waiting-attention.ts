import { formatQuantity } from '../../../shared/numbers/format';
import type { AttentionSource } from '../shell/admin-feature';
import { describeWait } from '../shell/describe-wait';
import { QUEUE } from './paths';
import { submissionsQuery } from './queries';

export const waitingWork: AttentionSource = {
  subject: 'the work to be marked',
  to: QUEUE.to,
  async check(client) {
    const { items, total } = await client.query(submissionsQuery({ limit: 1 }));
    const [oldest] = items;
    if (!oldest) return [];

    const title = `${formatQuantity(total, 'submission')} to mark`;
    return [{ title, ...describeWait(oldest.submittedAt, total) }];
  },
};
