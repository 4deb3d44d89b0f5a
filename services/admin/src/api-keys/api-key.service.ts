import { conflict, invalid, notFound, type CallRequest, type InputOf } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, hashOfToken, newToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { ApiKeyEntity } from './api-key.entity';
import { ApiKeyRepository } from './api-key.repository';
import { toApiKeyView } from './api-key.view';

const MAX_IN_USE = 100;
const HINT_LENGTH = 4;

/** So that a scanner of leaked secrets can be taught to know one. */
const PREFIX = 'academy_';

@Injectable()
export class ApiKeyService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly keys: ApiKeyRepository,
    private readonly clock: Clock,
  ) {}

  async list() {
    const keys = await this.keys.list();
    return keys.map(toApiKeyView);
  }

  create(request: CallRequest<'admin.create-api-key'>) {
    const id = randomUUID();
    const key = PREFIX + newToken();
    const { name, scopes, courseIds, givesMainCourseOnly, replacesId } = request.input;
    if (courseIds && givesMainCourseOnly) {
      throw invalid({ givesMainCourseOnly: 'Is only for a key that has the whole academy' });
    }
    if (!courseIds && replacesId) {
      throw invalid({ replacesId: 'Is only for a key that is limited to courses' });
    }

    return this.db.transaction(async () => {
      await this.db.lockByName('api-keys');
      if ((await this.keys.countUnrevoked()) >= MAX_IN_USE)
        throw conflict('too_many', `${MAX_IN_USE} keys are in use. Revoke one first.`);

      const grantorId = replacesId ? await this.getGrantorId(replacesId) : id;
      const created: ApiKeyEntity = {
        id,
        name,
        hash: hashOfToken(key),
        hint: key.slice(-HINT_LENGTH),
        scopes: [...new Set(scopes)],
        courseIds: courseIds ? [...new Set(courseIds)] : null,
        givesMainCourseOnly,
        grantorId: courseIds ? grantorId : null,
        createdAt: this.clock.now(),
        lastUsedAt: null,
        revokedAt: null,
        suspendedAt: null,
      };
      await this.keys.create(created);
      await this.store.recordAction(request, `key-${id}`);
      return { ...toApiKeyView(created), key };
    });
  }

  async revoke(input: InputOf<'admin.revoke-api-key'>) {
    if ((await this.keys.revoke([input.id])) === 0) throw notFound('API key');
  }

  async confirm(input: InputOf<'admin.confirm-api-key'>) {
    if ((await this.keys.confirm(input.id)) === 0) throw notFound('API key');
  }

  authenticate(input: InputOf<'admin.check-api-key'>) {
    return this.keys.authenticate(hashOfToken(input.key));
  }

  private async getGrantorId(replacedId: string): Promise<string> {
    const replaced = await this.keys.findById(replacedId);
    if (replaced?.grantorId) return replaced.grantorId;
    throw invalid({ replacesId: 'Must be a key that is limited to courses' });
  }
}
