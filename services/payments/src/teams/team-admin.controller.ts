import { conflict, normalEmail, type CallRequest, type OrderTerms } from '@academy/contracts';
import { HandleCall, Clock } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Ledger } from '../lock/payments.lock';
import { FreeOrders } from '../orders/free-order.service';
import { OrderBook } from '../orders/order.repository';
import { Orders } from '../orders/order.service';
import { InvitationRepository } from '../seats/invitation.repository';
import type { Team } from './team';
import { Teams } from './team.service';

/** Every team, for admins. */
@Controller()
export class TeamOfficeController {
  constructor(
    private readonly ledger: Ledger,
    private readonly teams: Teams,
    private readonly invitations: InvitationRepository,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly clock: Clock,
    private readonly freeOrders: FreeOrders,
  ) {}

  @HandleCall('payments.team-record')
  async record(request: CallRequest<'payments.team-record'>) {
    const team = await this.teams.manageable({ ...request.input, asAdmin: true }, request);
    return {
      id: team.id,
      managerId: team.managerId,
      orderIds: team.orders.map(({ id }) => id),
      seats: await this.invitations.seatsOf(team),
    };
  }

  @HandleCall('payments.stranded-teams')
  async stranded() {
    const teams = await this.teams.stranded();
    return teams.map(({ id, firstOrder, seats }) => ({
      id,
      company: firstOrder.company,
      seats: seats.length,
    }));
  }

  /** For seats that were paid for elsewhere, or are a gift: a free order in the manager's name. */
  @HandleCall('payments.grant-seats')
  grantSeats(request: CallRequest<'payments.grant-seats'>) {
    const { input } = request;

    return this.ledger.write(async () => {
      const ref = { orderId: input.orderId, asAdmin: true };
      const team = await this.teams.manageable(ref, request);
      if (!team.managerId) throw conflict('no_manager', 'Give this team a manager first.');

      const terms = freeTerms(team, input.seats);
      const owner = { buyerId: team.managerId, needsSeat: false };
      const email = input.managerEmail && normalEmail(input.managerEmail);
      const wanted = { ...terms, ...owner, email };
      if (await this.freeOrders.repeatedBy(wanted, input)) return;
      await this.teams.extendable(ref, input.seats, request);

      const orderId = randomUUID();
      const at = this.clock.now().toISOString();
      await this.book.setDetails(orderId, { email });
      await this.orders.execute(orderId, { type: 'place', orderId, terms, at, ...owner }, request);
      await this.orders.execute(orderId, { type: 'waive', at }, request);
    });
  }
}

function freeTerms({ id: teamId, firstOrder }: Team, seats: number): OrderTerms {
  const { name, currency, mode } = firstOrder;
  return {
    name,
    currency,
    mode,
    seats,
    teamId,
    unitPrice: 0,
    amount: 0,
    guaranteeDays: 0,
    couponCode: null,
    couponUses: 0,
  };
}
