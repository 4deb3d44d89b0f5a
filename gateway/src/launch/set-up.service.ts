import type { FirstAdmin, FirstStepOutcome, FromDevice, RequestContext } from '@academy/contracts';
import { Log, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ResourcesService } from '../resources/resources.service';

/** Makes the first admin, and empties the academy if they ask for that. */
@Injectable()
export class SetUpService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly resources: ResourcesService,
    private readonly log: Log,
  ) {}

  async setUp(input: FirstAdmin & FromDevice, context: RequestContext): Promise<FirstStepOutcome> {
    const { emptyStart } = input;
    const lookup = { actor: null, requestId: context.requestId };
    const hasOrders =
      emptyStart !== undefined && (await this.services.call('payments.has-orders', lookup, null));
    const outcome = await this.services.call('accounts.set-up-admin', context, {
      ...input,
      hasOrders,
    });

    if (emptyStart) {
      // `accounts` has stored the choice, so `catalogue` will follow it even if this call is lost.
      const emptying = this.services.call('catalogue.start-empty', lookup, emptyStart);
      await this.resources
        .invalidateAfter(this.catalogue.invalidateAfter(emptying))
        .catch((err: unknown) => {
          this.log.warn('The academy will be emptied in the background', {
            requestId: context.requestId,
            err,
          });
        });
    }
    return outcome;
  }
}
