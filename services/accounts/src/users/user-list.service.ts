import type { Account, UserStatistics } from '@academy/contracts';
import { addDays, Clock, DAY, endOfDay, localDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { UserListRepository, type UserListQuery } from './user-list.repository';

@Injectable()
export class UserListService {
  constructor(
    private readonly users: UserListRepository,
    private readonly clock: Clock,
  ) {}

  async list(query: UserListQuery): Promise<{ accounts: Account[]; total: number }> {
    const accounts = await this.users.list(query);
    const isWholeList = query.offset === 0 && accounts.length < query.limit;
    return { accounts, total: isWholeList ? accounts.length : await this.users.count(query) };
  }

  /** "Today" is the day in this time zone. */
  getStatistics(timeZone: string): Promise<UserStatistics> {
    const yesterday = addDays(localDay(this.clock.now(), timeZone), -1);
    return this.users.getStatistics(this.clock.after(-7 * DAY), endOfDay(yesterday, timeZone));
  }
}
