import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ExternalLoginEntity } from './external-login.entity';

@Injectable()
export class ExternalLoginRepository {
  constructor(private readonly db: Database) {}

  findBySubject(issuer: string, subject: string): Promise<ExternalLoginEntity | null> {
    return this.db.repository(ExternalLoginEntity).findOneBy({ issuer, subject });
  }

  listByUser(userId: string): Promise<ExternalLoginEntity[]> {
    return this.db.repository(ExternalLoginEntity).findBy({ userId });
  }

  existsForUser(userId: string): Promise<boolean> {
    return this.db.repository(ExternalLoginEntity).existsBy({ userId });
  }

  async create(login: ExternalLoginEntity): Promise<void> {
    await this.db.repository(ExternalLoginEntity).insert(login);
  }

  async deleteByUsers(userIds: string[]): Promise<void> {
    await this.db.query('delete from accounts.outside_logins where user_id = any($1)', [userIds]);
  }
}
