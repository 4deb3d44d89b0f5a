import { normalizeEmail, Refusal } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { type RateLimit, RateLimitService } from '../http/rate-limit.service';

const isWrongPassword = (error: unknown) =>
  error instanceof Refusal &&
  (error.code === 'invalid_credentials' || error.fields?.currentPassword !== undefined);

/** Throttles password guessing. Only wrong guesses count. */
@Injectable()
export class LoginThrottleService {
  constructor(private readonly limits: RateLimitService) {}

  async attempt<T>(email: string, address: string, tryPassword: () => Promise<T>): Promise<T> {
    const account = normalizeEmail(email);
    // The tightest first: one stranger is stopped long before the owner is locked out everywhere.
    const limits: [RateLimit, string][] = [
      ['guessesByAccountAndAddress', `${account} ${address}`],
      ['guessesByAddress', address],
      ['guessesByAccount', account],
    ];

    // Counted in advance, or a thousand guesses sent at once would all pass.
    const toRefund: typeof limits = [];
    try {
      for (const limit of limits) {
        toRefund.push(limit);
        await this.limits.consume(...limit);
      }
      return await tryPassword();
    } catch (error) {
      if (isWrongPassword(error)) toRefund.length = 0;
      throw error;
    } finally {
      for (const limit of toRefund) await this.limits.refund(...limit);
    }
  }
}
