import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { AccessService } from '../access/access.service';
import { ProductService } from './product.service';

const DELETED = 'academy.catalogue.course-deleted.v1';

/** Only a draft can be deleted, so no order has sold it. It may have been priced, bundled or granted. */
@Reaction()
export class CourseDeletionReaction implements Reaction<typeof DELETED> {
  readonly types = [DELETED] as const;

  constructor(
    private readonly products: ProductService,
    private readonly access: AccessService,
  ) {}

  async react(events: EventOf<typeof DELETED>[]): Promise<void> {
    for (const event of events) {
      await this.products.dropCourse(event.data.courseId, causedBy(event));
      await this.access.endForEveryone(event.data.courseId, causedBy(event));
    }
  }
}
