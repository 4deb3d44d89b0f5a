import { conflict, normalizeEmail, type CallRequest, type OrderTerms } from '@academy/contracts';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { PaymentsLock } from '../lock/payments.lock';
import { FreeOrderService } from '../orders/free-order.service';
import { OrderDetailsRepository } from '../orders/order-details.repository';
import { OrderService } from '../orders/order.service';
import { InvitationRepository } from '../seats/invitation.repository';
import type { Team } from './team';
import { TeamService } from './team.service';
import { toTeamProduct } from './team.view';

/** Every team, for admins. */
@Injectable()
export class TeamAdminService {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly teams: TeamService,
    private readonly invitationRepository: InvitationRepository,
    private readonly orders: OrderService,
    private readonly clock: Clock,
    private readonly freeOrders: FreeOrderService,
    private readonly orderDetails: OrderDetailsRepository,
  ) {}

  async getRecord(request: CallRequest<'payments.team-record'>) {
    const team = await this.teams.getManageable({ ...request.input, asAdmin: true }, request);
    return {
      id: team.id,
      ...toTeamProduct(team),
      managerId: team.managerId,
      orderIds: team.orders.map(({ id }) => id),
      seats: await this.invitationRepository.listSeats(team.seats),
    };
  }

  async listWithErasedManager() {
    const teams = await this.teams.listWithErasedManager();
    return teams.map(({ id, firstOrder, seats }) => ({
      id,
      company: firstOrder.company,
      seats: seats.length,
    }));
  }

  /** For seats that were paid for elsewhere, or are a gift: a free order in the manager's name. */
  grantSeats(request: CallRequest<'payments.grant-seats'>) {
    const { input } = request;

    return this.lock.run(async () => {
      const ref = { orderId: input.orderId, asAdmin: true };
      const team = await this.teams.getManageable(ref, request);
      if (!team.managerId) throw conflict('no_manager', 'Give this team a manager first.');

      const terms = freeTerms(team, input.seats);
      const owner = { buyerId: team.managerId, needsSeat: false };
      const email = input.managerEmail && normalizeEmail(input.managerEmail);
      const wanted = { ...terms, ...owner, email };
      if (await this.freeOrders.findRepeated(wanted, input)) return;
      await this.teams.getExtendable(ref, input.seats, request);

      const orderId = randomUUID();
      const at = this.clock.now().toISOString();
      await this.orderDetails.save(orderId, { email });
      await this.orders.execute(orderId, { type: 'place', orderId, terms, at, ...owner }, request);
      await this.orders.execute(orderId, { type: 'waive', at }, request);
    });
  }
}

function freeTerms({ id: teamId, firstOrder }: Team, seats: number): OrderTerms {
  const { productId, courseIds, name, currency, mode } = firstOrder;
  return {
    productId,
    courseIds,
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
