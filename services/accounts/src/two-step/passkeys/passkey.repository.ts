import type { Passkey } from '@academy/contracts';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface PasskeyCredential {
  credentialId: string;
  publicKey: string;
  /** How often it has signed, where its device counts. One that falls shows a copied key. */
  counter: number;
}

export interface StoredPasskey extends PasskeyCredential {
  id: string;
  userId: string;
  /** A restore could not tell whether its owner had removed it, so it does not count as both steps. */
  isInDoubt: boolean;
}

type NewPasskeyRow = Omit<StoredPasskey, 'isInDoubt'> & { name: string; host: string };
type PasskeyRow = Pick<Passkey, 'id' | 'name' | 'formerHost'> & {
  createdAt: Date;
  usedAt: Date | null;
};

@Injectable()
export class PasskeyRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async findByCredential(credentialId: string): Promise<StoredPasskey | undefined> {
    const [passkey] = await this.db.query<StoredPasskey>(
      `select id, user_id as "userId", credential_id as "credentialId", public_key as "publicKey",
         counter::float8 as counter, is_in_doubt as "isInDoubt"
       from accounts.passkeys where credential_id = $1`,
      [credentialId],
    );
    return passkey;
  }

  /** `host` is the academy's host name now. */
  async listByUser(userId: string, host: string): Promise<Passkey[]> {
    const rows = await this.db.query<PasskeyRow>(
      `select id, name, nullif(host, $2) as "formerHost", created_at as "createdAt",
         used_at as "usedAt"
       from accounts.passkeys where user_id = $1 order by created_at, id`,
      [userId, host],
    );
    return rows.map(({ createdAt, usedAt, ...passkey }) => ({
      ...passkey,
      createdAt: createdAt.toISOString(),
      lastUsedAt: usedAt?.toISOString() ?? null,
    }));
  }

  async listCredentialIds(userId: string): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select credential_id as id from accounts.passkeys where user_id = $1',
      [userId],
    );
    return rows.map(({ id }) => id);
  }

  /** The owners of passkeys for another host name, who have no factor that works at this one. */
  async countStrandedOwners(host: string): Promise<number> {
    const rows = await this.db.query(
      `select user_id from accounts.passkeys where host <> $1
       except select user_id from accounts.passkeys where host = $1
       except select user_id from accounts.authenticators`,
      [host],
    );
    return rows.length;
  }

  /** Returns false if some account has that credential already. */
  async create(passkey: NewPasskeyRow): Promise<boolean> {
    const { id, userId, credentialId, publicKey, counter, name, host } = passkey;
    const rows = await this.db.query(
      `insert into accounts.passkeys
         (id, user_id, credential_id, public_key, counter, name, host, created_at)
       values ($1, $2, $3, $4, $5, $6, $7, $8) on conflict do nothing returning 1`,
      [id, userId, credentialId, publicKey, counter, name, host, this.clock.now()],
    );
    return rows.length > 0;
  }

  /** Returns whether it is one of theirs. */
  async rename(id: string, userId: string, name: string): Promise<boolean> {
    const rows = await this.db.query(
      'update accounts.passkeys set name = $3 where id = $1 and user_id = $2 returning 1',
      [id, userId, name],
    );
    return rows.length > 0;
  }

  /** Returns whether it is still there. */
  async markUsed(id: string, counter: number): Promise<boolean> {
    const rows = await this.db.query(
      `update accounts.passkeys set counter = greatest(counter, $2), used_at = $3, is_in_doubt = false
       where id = $1 returning 1`,
      [id, counter, this.clock.now()],
    );
    return rows.length > 0;
  }

  async putAllInDoubt(): Promise<void> {
    await this.db.query('update accounts.passkeys set is_in_doubt = true');
  }

  async delete(id: string): Promise<void> {
    await this.db.query('delete from accounts.passkeys where id = $1', [id]);
  }
}
