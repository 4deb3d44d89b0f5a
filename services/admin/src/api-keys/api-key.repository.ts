import type { KeyRights } from '@academy/contracts';
import { Clock, Database, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { ApiKeyEntity } from './api-key.entity';

@Injectable()
export class ApiKeyRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Newest first, and the revoked ones last. */
  list(): Promise<ApiKeyEntity[]> {
    return this.db
      .repository(ApiKeyEntity)
      .createQueryBuilder('key')
      .orderBy('key.revoked_at is not null')
      .addOrderBy('key.created_at', 'DESC')
      .addOrderBy('key.id')
      .getMany();
  }

  findById(id: string): Promise<ApiKeyEntity | null> {
    return this.db.repository(ApiKeyEntity).findOneBy({ id });
  }

  countUnrevoked(): Promise<number> {
    return this.db.repository(ApiKeyEntity).countBy({ revokedAt: IsNull() });
  }

  async create(key: ApiKeyEntity): Promise<void> {
    await this.db.repository(ApiKeyEntity).insert(key);
  }

  /** Finds a key that is in use. It also notes the time, at most once a minute. */
  async authenticate(hash: string): Promise<KeyRights | null> {
    const [key] = await this.db.query<KeyRights>(
      `with found as (
         select id, scopes, course_ids, gives_main_course_only, grantor_id from admin.api_keys
         where hash = $1 and revoked_at is null and suspended_at is null
       ),
       noted as (
         update admin.api_keys set last_used_at = $2
         where id = (select id from found) and (last_used_at is null or last_used_at <= $3)
       )
       select id, scopes, course_ids as "courseIds", grantor_id as "grantorId",
         gives_main_course_only as "givesMainCourseOnly"
       from found`,
      [hash, this.clock.now(), this.clock.after(-MINUTE)],
    );
    return key ?? null;
  }

  /** This and the next two say how many keys they found. */
  async revoke(ids: string[]): Promise<number> {
    const rows = await this.db.query(
      `update admin.api_keys set revoked_at = coalesce(revoked_at, $2), suspended_at = null
       where id = any($1) returning id`,
      [ids, this.clock.now()],
    );
    return rows.length;
  }

  async suspendAll(): Promise<number> {
    const rows = await this.db.query(
      'update admin.api_keys set suspended_at = $1 where revoked_at is null returning id',
      [this.clock.now()],
    );
    return rows.length;
  }

  async confirm(id: string): Promise<number> {
    const rows = await this.db.query(
      'update admin.api_keys set suspended_at = null where id = $1 and revoked_at is null returning id',
      [id],
    );
    return rows.length;
  }
}
