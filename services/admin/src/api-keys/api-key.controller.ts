import { conflict, notFound, type ApiKey, type CallRequest } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Clock, Database, hashOfToken, MINUTE, newToken } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { ApiKeyRepository } from './api-key.repository';

const MOST_IN_USE = 100;

/** So that a scanner of leaked secrets can be taught to know one. */
const PREFIX = 'academy_';

interface Row extends Pick<ApiKey, 'id' | 'name' | 'scopes' | 'hint'> {
  created_at: Date;
  last_used_at: Date | null;
  revoked_at: Date | null;
  suspended_at: Date | null;
}

const viewOf = ({ id, name, scopes, hint, ...row }: Row): ApiKey => ({
  ...{ id, name, scopes, hint, createdAt: row.created_at.toISOString() },
  lastUsedAt: row.last_used_at?.toISOString() ?? null,
  revokedAt: row.revoked_at?.toISOString() ?? null,
  suspendedAt: row.suspended_at?.toISOString() ?? null,
});

/** A revoked key stays, so that the audit trail can name it. */
@Controller()
export class ApiKeysController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly keys: ApiKeyRepository,
    private readonly clock: Clock,
  ) {}

  @HandleCall('admin.api-keys')
  async list() {
    const rows = await this.db.query<Row>(
      'select * from admin.api_keys order by revoked_at is not null, created_at desc, id',
    );
    return rows.map(viewOf);
  }

  @HandleCall('admin.create-api-key')
  create(request: CallRequest<'admin.create-api-key'>) {
    const [id, key] = [randomUUID(), PREFIX + newToken()];
    const { name, scopes } = request.input;

    return this.db.transaction(async () => {
      await this.db.takeTurn('api-keys');
      const [row] = await this.db.query<Row>(
        `insert into admin.api_keys select $1, $2, $3, $4, $5, $6
         where (select count(*) from admin.api_keys where revoked_at is null) < ${MOST_IN_USE}
         returning *`,
        [id, name, hashOfToken(key), key.slice(-4), [...new Set(scopes)], this.clock.now()],
      );
      if (!row) throw conflict('too_many', `${MOST_IN_USE} keys are in use. Revoke one first.`);
      await this.store.recordAction(request, `key-${id}`);
      return { ...viewOf(row), key };
    });
  }

  @HandleCall('admin.revoke-api-key')
  async revoke({ input }: CallRequest<'admin.revoke-api-key'>) {
    if ((await this.keys.revoke([input.id])) === 0) throw notFound('API key');
  }

  @HandleCall('admin.confirm-api-key')
  async confirm({ input }: CallRequest<'admin.confirm-api-key'>) {
    if ((await this.keys.confirm(input.id)) === 0) throw notFound('API key');
  }

  @HandleCall('admin.check-api-key')
  async check({ input }: CallRequest<'admin.check-api-key'>) {
    const [key] = await this.db.query<Pick<Row, 'id' | 'scopes'>>(
      `with found as (
         select id, scopes from admin.api_keys
         where hash = $1 and revoked_at is null and suspended_at is null
       ),
       noted as (
         update admin.api_keys set last_used_at = $2
         where id = (select id from found) and (last_used_at is null or last_used_at <= $3)
       )
       select * from found`,
      [hashOfToken(input.key), this.clock.now(), this.clock.after(-MINUTE)],
    );
    return key ?? null;
  }
}
