import {
  type Actor,
  type CallRequest,
  type HeldSeat,
  invalidLink,
  normalEmail,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { HandleCall, LiveUpdates } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accesses } from '../access/access.service';
import { Ledger } from '../lock/payments.lock';
import { Orders } from '../orders/order.service';
import { Tombstones } from '../tombstones/tombstone.repository';
import { alreadyHasAccess } from '../payments.errors';
import type { Invitation } from '../seats/invitation.entity';
import { InvitationRepository } from '../seats/invitation.repository';
import { membershipIn } from './team.view';
import type { Team } from './team';
import { Teams } from './team.service';

/** An invitation whose seat still gives the course. */
interface Usable {
  invitation: Invitation;
  team: Team;
}

/** What someone does with an invitation to a seat. */
@Controller()
export class InvitationsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly invitations: InvitationRepository,
    private readonly teams: Teams,
    private readonly orders: Orders,
    private readonly accesses: Accesses,
    private readonly tombstones: Tombstones,
    private readonly live: LiveUpdates,
  ) {}

  /** From here on it is offered to this account, on any device, until they answer it. */
  @HandleCall('payments.read-invitation')
  read({ input, actor }: CallRequest<'payments.read-invitation'>) {
    return this.ledger.write(async () => {
      await this.tombstones.refuse(actor.id);
      const { invitation, team } = await this.withToken(input.token);
      await this.invitations.markOpened(invitation.id, actor.id);
      this.live.tell(actor.id, { type: 'billing' });
      return membershipIn(team);
    });
  }

  @HandleCall('payments.accept-invitation')
  accept(request: CallRequest<'payments.accept-invitation'>) {
    return this.ledger.write(async () =>
      this.join(await this.withToken(request.input.token), request),
    );
  }

  @HandleCall('payments.open-invitations')
  async list(request: CallRequest<'payments.open-invitations'>) {
    if (await this.hasCourse(request)) return [];
    const offered = await this.offered(request);
    return offered.map(({ invitation, team }) => ({ id: invitation.id, ...membershipIn(team) }));
  }

  @HandleCall('payments.accept-open-invitation')
  acceptOpen(request: CallRequest<'payments.accept-open-invitation'>) {
    return this.ledger.write(async () => this.join(await this.withId(request), request));
  }

  /** Only its addressee ends it. Anyone else may have opened a link that was meant for another. */
  @HandleCall('payments.decline-invitation')
  decline(request: CallRequest<'payments.decline-invitation'>) {
    const { actor, input } = request;

    return this.ledger.write(async () => {
      const { invitation, team } = await this.withId(request);
      await this.invitations.forgetOpened(actor.id, invitation.id);
      this.live.tell(actor.id, { type: 'billing' });
      if (invitation.email !== normalEmail(input.email)) return;

      await this.invitations.remove(invitation);
      this.teams.tellManager(team);
    });
  }

  private async join(
    { invitation, team }: Usable,
    context: RequestContext<Actor>,
  ): Promise<HeldSeat> {
    if (await this.hasCourse(context)) throw alreadyHasAccess();

    const { orderId, seat } = invitation;
    await this.invitations.remove(invitation);
    await this.orders.execute(
      orderId,
      { type: 'take-seat', seat, userId: context.actor.id },
      context,
    );
    this.teams.tellManager(team);
    return membershipIn(team);
  }

  private async hasCourse({ actor }: RequestContext<Actor>): Promise<boolean> {
    return actor.role === 'admin' || this.accesses.has(actor.id);
  }

  private async withToken(token: string): Promise<Usable> {
    const invitation = await this.invitations.withToken(token);
    const usable = invitation && (await this.ifUsable(invitation));
    if (!usable) throw invalidLink();
    return usable;
  }

  private async withId(request: CallRequest<'payments.accept-open-invitation'>): Promise<Usable> {
    const usable = (await this.offered(request)).find(
      ({ invitation }) => invitation.id === request.input.id,
    );
    if (!usable) throw notFound('Invitation');
    return usable;
  }

  private async offered({
    actor,
    input,
  }: CallRequest<'payments.open-invitations'>): Promise<Usable[]> {
    const offered = [];
    for (const invitation of await this.invitations.offeredTo(actor.id, input.verifiedEmail)) {
      offered.push(await this.ifUsable(invitation));
    }
    return offered.filter((each) => each !== undefined);
  }

  private async ifUsable(invitation: Invitation): Promise<Usable | undefined> {
    const team = await this.teams.find(invitation.orderId);
    const givesAccess = team?.seats.some(({ orderId }) => orderId === invitation.orderId);
    return team && givesAccess ? { invitation, team } : undefined;
  }
}
