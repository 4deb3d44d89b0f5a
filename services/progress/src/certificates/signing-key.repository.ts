import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { SigningKeyEntity } from './signing-key.entity';

@Injectable()
export class SigningKeyRepository {
  constructor(private readonly db: Database) {}

  list(): Promise<SigningKeyEntity[]> {
    return this.db.repository(SigningKeyEntity).find({ order: { id: 'ASC' } });
  }

  async create(key: SigningKeyEntity): Promise<void> {
    await this.db.repository(SigningKeyEntity).insert(key);
  }
}
