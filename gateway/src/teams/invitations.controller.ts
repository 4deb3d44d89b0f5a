import {
  type Actor,
  LinkToken,
  type OpenInvitation,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs } from '../routing';
import { MembershipsService } from './memberships.service';

/**
 * An invitation to a seat, as the person who was invited sees it.
 * @tag Selling
 * @operationPrefix teams
 */
@Controller('api/invitations')
export class InvitationsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly memberships: MembershipsService,
  ) {}

  /**
   * @summary List the invitations that wait for an answer
   * @operationId teamsInvitations
   */
  @Get()
  @Authorize('signed-in')
  async list(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ): Promise<OpenInvitation[]> {
    const { verifiedEmail } = proofs;
    const offered = await this.services.call('payments.open-invitations', context, {
      verifiedEmail,
    });
    return Promise.all(
      offered.map(async (each) => ({
        id: each.id,
        ...(await this.memberships.toView(each, context)),
      })),
    );
  }

  /** @summary Accept a listed invitation */
  @Post(':id/accept')
  @Authorize('signed-in')
  @HttpCode(200)
  async acceptListed(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const input = { id, verifiedEmail: proofs.verifiedEmail };
    const seat = await this.services.call('payments.accept-open-invitation', context, input);
    return this.memberships.toView(seat, context);
  }

  /** @summary Decline a listed invitation */
  @Post(':id/decline')
  @Authorize('signed-in')
  @HttpCode(204)
  async decline(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { email, verifiedEmail } = proofs;
    await this.services.call('payments.decline-invitation', context, { id, email, verifiedEmail });
  }

  @Post('read')
  @Authorize('signed-in')
  @HttpCode(200)
  async read(@Body() body: LinkToken, @Context() context: RequestContext<Actor>) {
    const seat = await this.services.call('payments.read-invitation', context, body);
    return this.memberships.toView(seat, context);
  }

  @Post('accept')
  @Authorize('signed-in')
  @HttpCode(200)
  async accept(@Body() body: LinkToken, @Context() context: RequestContext<Actor>) {
    const seat = await this.services.call('payments.accept-invitation', context, body);
    return this.memberships.toView(seat, context);
  }
}
