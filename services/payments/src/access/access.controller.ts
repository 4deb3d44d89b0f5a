import type { Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Claims } from '../claims/claims';
import { Ledger } from '../ledger';
import { Orders } from '../orders/orders';
import { Tombstones } from '../privacy/tombstones';
import { GRANT } from './access';
import { AccessSources } from './access-sources';
import { Accesses } from './accesses';

@Controller()
export class AccessController {
  constructor(
    private readonly accesses: Accesses,
    private readonly claims: Claims,
    private readonly orders: Orders,
    private readonly sources: AccessSources,
    private readonly ledger: Ledger,
    private readonly tombstones: Tombstones,
  ) {}

  @Answers('payments.check-access')
  async check(asked: Asked<'payments.check-access'>) {
    await this.claims.tryClaimWaiting(asked.input, asked);
    return this.accesses.has(asked.actor.id);
  }

  @Answers('payments.access-of')
  sourcesOf({ input }: Asked<'payments.access-of'>) {
    return this.sources.of(input.userId);
  }

  @Answers('payments.grant')
  grant(asked: Asked<'payments.grant'>) {
    const { userId } = asked.input;

    return this.ledger.write(async () => {
      await this.tombstones.refuse(userId);
      await this.accesses.execute({ type: 'give', userId, source: GRANT }, asked);
    });
  }

  @Answers('payments.end-grant')
  async endGrant(asked: Asked<'payments.end-grant'>) {
    const { userId } = asked.input;
    await this.ledger.write(() =>
      this.accesses.execute({ type: 'end', userId, source: GRANT }, asked),
    );
  }

  @Answers('payments.revoke')
  revoke(asked: Asked<'payments.revoke'>) {
    return this.orders.shutOut(asked.input.userId, asked);
  }
}
