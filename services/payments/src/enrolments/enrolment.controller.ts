import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Claims } from '../claims/claim.service';
import { Ledger } from '../lock/payments.lock';
import { Orders } from '../orders/order.service';
import { Tombstones } from '../tombstones/tombstone.repository';
import { GRANT } from '../access/access.decider';
import { AccessSources } from './enrolment.service';
import { Accesses } from '../access/access.service';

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

  @HandleCall('payments.check-access')
  async check(request: CallRequest<'payments.check-access'>) {
    await this.claims.tryClaimWaiting(request.input, request);
    return this.accesses.has(request.actor.id);
  }

  @HandleCall('payments.access-of')
  sourcesOf({ input }: CallRequest<'payments.access-of'>) {
    return this.sources.of(input.userId);
  }

  @HandleCall('payments.grant')
  grant(request: CallRequest<'payments.grant'>) {
    const { userId } = request.input;

    return this.ledger.write(async () => {
      await this.tombstones.refuse(userId);
      await this.accesses.execute({ type: 'give', userId, source: GRANT }, request);
    });
  }

  @HandleCall('payments.end-grant')
  async endGrant(request: CallRequest<'payments.end-grant'>) {
    const { userId } = request.input;
    await this.ledger.write(() =>
      this.accesses.execute({ type: 'end', userId, source: GRANT }, request),
    );
  }

  @HandleCall('payments.revoke')
  revoke(request: CallRequest<'payments.revoke'>) {
    return this.orders.shutOut(request.input.userId, request);
  }
}
