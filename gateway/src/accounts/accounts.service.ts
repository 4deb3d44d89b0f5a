import { type Account, notFound, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** Looks accounts up for the other services, which know users only by id. */
@Injectable()
export class AccountsService {
  constructor(private readonly services: ServiceClient) {}

  /** Refuses with a 404 if there is none: `payments` and `progress` would take any id. */
  async findById(userId: string, context: RequestContext): Promise<Account> {
    const [account] = await this.services.call('accounts.read', context, { userIds: [userId] });
    if (!account) throw notFound('User');
    return account;
  }

  /** The names and addresses of those who still have an account. */
  async listContacts(ids: (string | null)[], context: RequestContext) {
    const userIds = ids.filter((id) => id !== null);
    const accounts = await this.services.call('accounts.read', context, { userIds });
    return accounts.map(({ id, firstName, lastName, email }) => ({
      id,
      firstName,
      lastName,
      email,
    }));
  }
}
