import { Projection, type EventHandlers } from '../features/projection';
import { BrandCopyRepository } from './brand-copy.repository';

/** A copy of the academy's name, which the catalogue owns. */
@Projection()
export class BrandCopyProjection implements Projection {
  readonly name = 'brand';
  readonly version = 1;
  readonly tables = [this.brand.table];

  constructor(private readonly brand: BrandCopyRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.resource-saved.v1': async ({ data, streamversion }) => {
      if (data.kind !== 'text' || data.id !== 'brand' || !('name' in data.value)) return;
      await this.brand.saveName(data.value.name, streamversion);
    },
  };
}
