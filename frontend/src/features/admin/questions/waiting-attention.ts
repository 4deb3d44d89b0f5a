import { formatQuantity } from '../../../shared/numbers/format';
import type { AttentionSource } from '../shell/admin-feature';
import { describeWait } from '../shell/describe-wait';
import { INBOX } from './paths';
import { inboxQuery } from './queries';

export const waitingQuestions: AttentionSource = {
  subject: 'learners’ questions',
  to: INBOX.to,
  async check(client) {
    const { items, total } = await client.query(inboxQuery({ limit: 1 }));
    const [oldest] = items;
    if (!oldest) return [];

    const title = `${formatQuantity(total, 'question')} to answer`;
    return [{ title, ...describeWait(oldest.askedAt, total) }];
  },
};
