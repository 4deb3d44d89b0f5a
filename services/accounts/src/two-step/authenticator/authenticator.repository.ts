import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface Authenticator {
  id: string;
  secret: string;
  /** Of the last code that was taken. The next must be for a later time. */
  lastCounter: number;
  createdAt: Date;
}

@Injectable()
export class AuthenticatorRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async findByUser(userId: string): Promise<Authenticator | undefined> {
    const [authenticator] = await this.db.query<Authenticator>(
      `select id, secret, last_counter as "lastCounter", created_at as "createdAt"
       from accounts.authenticators where user_id = $1`,
      [userId],
    );
    return authenticator;
  }

  async create(userId: string, app: Omit<Authenticator, 'createdAt'>): Promise<void> {
    await this.db.query(
      `insert into accounts.authenticators (user_id, id, secret, last_counter, created_at)
       values ($1, $2, $3, $4, $5)`,
      [userId, app.id, app.secret, app.lastCounter, this.clock.now()],
    );
  }

  async markUsed(userId: string, counter: number): Promise<void> {
    await this.db.query('update accounts.authenticators set last_counter = $2 where user_id = $1', [
      userId,
      counter,
    ]);
  }

  async deleteByUser(userId: string): Promise<void> {
    await this.db.query('delete from accounts.authenticators where user_id = $1', [userId]);
  }
}
