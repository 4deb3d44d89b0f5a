import type { Seller } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { SellerEntity } from './seller.entity';

@Injectable()
export class SellerRepository {
  constructor(private readonly db: Database) {}

  /** Null until an admin has entered one. */
  async find(): Promise<Seller | null> {
    const row = await this.db.repository(SellerEntity).findOneBy({ id: true });
    return row?.details ?? null;
  }

  async save(details: Seller): Promise<void> {
    await this.db.repository(SellerEntity).upsert({ id: true, details }, ['id']);
  }
}
