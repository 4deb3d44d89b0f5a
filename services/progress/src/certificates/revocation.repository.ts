import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { RevocationEntity } from './revocation.entity';

@Injectable()
export class RevocationRepository {
  constructor(private readonly db: Database) {}

  isRevoked(certificateId: string): Promise<boolean> {
    return this.db.repository(RevocationEntity).existsBy({ certificateId });
  }

  async add(certificateId: string): Promise<void> {
    await this.db
      .repository(RevocationEntity)
      .createQueryBuilder()
      .insert()
      .values({ certificateId })
      .orIgnore()
      .execute();
  }

  async remove(certificateId: string): Promise<void> {
    await this.db.repository(RevocationEntity).delete({ certificateId });
  }
}
