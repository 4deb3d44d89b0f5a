import type { SavedProduct } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class ProductRepository {
  constructor(private readonly db: Database) {}

  /** Oldest first. */
  async list(): Promise<SavedProduct[]> {
    const rows = await this.db.query<{ product: SavedProduct }>(
      'select product from payments.products order by created_at, id',
    );
    return rows.map(({ product }) => product);
  }

  async findById(id: string): Promise<SavedProduct | undefined> {
    const [row] = await this.db.query<{ product: SavedProduct }>(
      'select product from payments.products where id = $1',
      [id],
    );
    return row?.product;
  }

  async save(product: SavedProduct, time: string): Promise<void> {
    await this.db.query(
      `insert into payments.products (id, product, created_at) values ($1, $2, $3)
       on conflict (id) do update set product = excluded.product`,
      [product.id, product, time],
    );
  }
}
