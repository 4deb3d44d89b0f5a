import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { ProductRepository } from './product.repository';

@Projection()
export class ProductProjection implements Projection {
  readonly name = 'products';
  readonly version = 1;
  readonly tables = ['payments.products'];

  constructor(private readonly productRepository: ProductRepository) {}

  readonly on: EventHandlers = {
    'academy.payments.product-saved.v1': ({ data, time }) =>
      this.productRepository.save(data, time),
  };
}
