import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class AcademyRepository {
  constructor(private readonly db: Database) {}

  /** It marks this academy's payments at Stripe. */
  async getId(): Promise<string> {
    const [academy] = await this.db.query<{ id: string }>('select id from payments.academy');
    if (!academy) throw new Error("A migration makes the academy's id");
    return academy.id;
  }
}
