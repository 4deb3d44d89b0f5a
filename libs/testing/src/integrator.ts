import type { ApiKeyInput, FeedPage, NewApiKey, PublicEvent, Scope } from '@academy/contracts';
import type { Test } from 'supertest';
import { readBody, Client } from './client';
import { eventually } from './eventually';

/** A program with an API key. */
export class Integrator extends Client {
  constructor(
    url: string,
    readonly apiKey: NewApiKey,
  ) {
    super(url);
  }

  static async create(
    admin: Client,
    scopes?: Scope[],
    limits?: Partial<ApiKeyInput>,
  ): Promise<Integrator> {
    const made = admin.post('/api/admin/api-keys', { name: 'A CRM', scopes, ...limits });
    return new Integrator(admin.url, await readBody<NewApiKey>(made));
  }

  override send(...request: Parameters<Client['send']>): Test {
    return super.send(...request).auth(this.apiKey.key, { type: 'bearer' });
  }

  page = (query: Record<string, string | number> = {}) =>
    readBody<FeedPage>(this.get('/api/v1/events').query(query));

  /** Follows `next` until a page is empty. */
  async feed(query: Record<string, string | number> = {}): Promise<PublicEvent[]> {
    const { events, next } = await this.page({ limit: 1000, ...query });
    return events.length === 0 ? [] : [...events, ...(await this.feed({ ...query, after: next }))];
  }

  /** A learner's events from a cursor on, once they include this fact. */
  waitForEvents(learnerId: string, fact: string, after = ''): Promise<PublicEvent[]> {
    return eventually(async () => {
      const events = (await this.feed({ after })).filter(({ subject }) => subject === learnerId);
      if (events.some((event) => getFact(event) === fact)) return events;
      throw new Error(`There is no ${fact} among: ${events.map(getFact).join(', ')}`);
    });
  }
}

/** `section-completed`, of `academy.progress.section-completed.v1`. */
export const getFact = ({ type }: { type: string }) => type.split('.')[2];
