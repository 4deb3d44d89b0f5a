import {
  type Actor,
  canSeeCourse,
  hasFullAccess,
  MAIN_PRODUCT_ID,
  notFound,
  type Purchase,
  type Sale,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { findCourses } from '../offer/product.view';

/** Gives `payments` a product's courses as they are now, so that archiving one ends its sales at once. */
@Injectable()
export class SaleService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  async describe(
    { productId, teamId }: Pick<Purchase, 'productId' | 'teamId'>,
    actor: Actor | null,
    requestId: string,
  ): Promise<Sale> {
    const context = { actor, requestId };
    const product = await this.services.call('payments.product-to-buy', context, {
      productId,
      teamId,
    });
    const courses = findCourses(product, (await this.catalogue.get(context)).courses);

    // Everyone knows that there is a main product, and a team's manager knows the team's.
    const isKnown = product.id === MAIN_PRODUCT_ID || teamId !== undefined;
    const exists = courses.length > 0 && courses.length === product.courseIds.length;
    if (!exists || !(isKnown || courses.every((course) => canSeeCourse(actor, course)))) {
      throw notFound('Product');
    }

    const open = courses.filter(
      (course) => actor && hasFullAccess({ ...actor, courseIds: [] }, course),
    );
    return {
      productId: product.id,
      courses: courses.map(({ id, title, status, access }) => ({ id, title, status, access })),
      openCourseIds: open.map(({ id }) => id),
    };
  }
}
