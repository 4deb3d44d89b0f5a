import type { DataSubject, Records } from '@academy/contracts';
import { EventLog, Exporter } from '@academy/event-sourcing';
import { toHistory } from './account-history';
import { accountStream } from './account.decider';
import { AccountService } from './account.service';

@Exporter()
export class AccountExporter implements Exporter {
  constructor(
    private readonly accounts: AccountService,
    private readonly eventLog: EventLog,
  ) {}

  async export({ userId }: DataSubject): Promise<Records> {
    const profile = await this.accounts.getById(userId);
    const events = await this.eventLog.readStream(accountStream(userId).name);
    return { profile, history: toHistory(events) };
  }
}
