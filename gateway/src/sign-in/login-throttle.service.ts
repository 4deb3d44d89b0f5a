import { normalEmail, Refusal } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { RateLimits, type Limit } from '../http/rate-limit.service';

const isWrongPassword = (error: unknown) =>
  error instanceof Refusal &&
  (error.code === 'invalid_credentials' || error.fields?.currentPassword !== undefined);

/** Throttles password guessing. Only wrong guesses count. */
@Injectable()
export class Guesses {
  constructor(private readonly limits: RateLimits) {}

  async throttle<T>(email: string, address: string, tryPassword: () => Promise<T>): Promise<T> {
    const account = normalEmail(email);
    // The tightest first: one stranger is stopped long before the owner is locked out everywhere.
    const limits: [Limit, string][] = [
      ['guessesByAccountAndAddress', `${account} ${address}`],
      ['guessesByAddress', address],
      ['guessesByAccount', account],
    ];

    // Paid for in advance, or a thousand guesses sent at once would all pass.
    const paid: typeof limits = [];
    try {
      for (const limit of limits) {
        paid.push(limit);
        await this.limits.spend(...limit);
      }
      return await tryPassword();
    } catch (error) {
      if (isWrongPassword(error)) paid.length = 0;
      throw error;
    } finally {
      for (const limit of paid) await this.limits.refund(...limit);
    }
  }
}
