import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { BrandRepository } from './brand.repository';

/** A copy of the academy's name, which the catalogue owns. */
@Projection()
export class BrandProjection implements Projection {
  readonly name = 'brand';
  readonly version = 1;
  readonly tables = ['accounts.brand'];

  constructor(private readonly brand: BrandRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.resource-saved.v1': async ({ data, streamversion }) => {
      if (data.kind !== 'text' || data.id !== 'brand' || !('name' in data.value)) return;
      await this.brand.saveName(data.value.name, streamversion);
    },
  };
}
