import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ExternalLogin } from './external-login.entity';

@Injectable()
export class ExternalLoginRepository {
  constructor(private readonly db: Database) {}

  findBySubject(issuer: string, subject: string): Promise<ExternalLogin | null> {
    return this.db.repository(ExternalLogin).findOneBy({ issuer, subject });
  }

  listByUser(userId: string): Promise<ExternalLogin[]> {
    return this.db.repository(ExternalLogin).findBy({ userId });
  }

  existsForUser(userId: string): Promise<boolean> {
    return this.db.repository(ExternalLogin).existsBy({ userId });
  }

  async create(login: ExternalLogin): Promise<void> {
    await this.db.repository(ExternalLogin).insert(login);
  }

  async deleteByUsers(userIds: string[]): Promise<void> {
    await this.db.query('delete from accounts.outside_logins where user_id = any($1)', [userIds]);
  }
}
