import {
  type Actor,
  normalizeEmail,
  type PersonalData,
  type RequestContext,
} from '@academy/contracts';
import { Clock, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { RateLimitService } from '../http/rate-limit.service';

/** The `Content-Disposition` of the download. */
export const PERSONAL_DATA_FILE = 'attachment; filename="personal-data.json"';

@Injectable()
export class PersonalDataService {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly limits: RateLimitService,
    private readonly clock: Clock,
  ) {}

  /** It fails if any service does, as a file with a part missing would pass for the whole. */
  async collect(userId: string, context: RequestContext<Actor>): Promise<PersonalData> {
    await this.limits.consume('downloadsByUser', context.actor.id);
    const { email, emailVerified } = await this.accounts.findById(userId, context);
    const subject = { userId, verifiedEmail: emailVerified ? normalizeEmail(email) : null };

    const [account, learning, purchases, mentor] = await Promise.all([
      this.services.call('accounts.personal-data', context, subject),
      this.services.call('progress.personal-data', context, subject),
      this.services.call('payments.personal-data', context, subject),
      this.services.call('mentor.personal-data', context, subject),
    ]);
    return { exportedAt: this.clock.now().toISOString(), account, learning, purchases, mentor };
  }
}
