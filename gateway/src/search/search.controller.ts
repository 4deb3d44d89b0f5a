import {
  type Actor,
  type OwnershipProofs,
  type RequestContext,
  SearchQuery,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { Authorize, Context, CurrentProofs } from '../routing';

/** @tag Course */
@Controller('api/search')
export class SearchController {
  constructor(
    private readonly services: ServiceClient,
    private readonly access: AccessService,
  ) {}

  /**
   * @summary Search lessons and tools
   * @operationId resourcesSearch
   */
  @Get()
  @Authorize('signed-in')
  async search(
    @Query() query: SearchQuery,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return this.services.call(
      'catalogue.search',
      await this.access.recheckEnrolment(context, proofs),
      query,
    );
  }
}
