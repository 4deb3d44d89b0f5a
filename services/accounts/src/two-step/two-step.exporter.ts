import type { DataSubject, Records } from '@academy/contracts';
import { EventLog, Exporter } from '@academy/event-sourcing';
import { toHistory } from '../account/account-history';
import { twoStepStream } from './two-step.decider';
import { TwoStepService } from './two-step.service';

@Exporter()
export class TwoStepExporter implements Exporter {
  constructor(
    private readonly twoStep: TwoStepService,
    private readonly eventLog: EventLog,
  ) {}

  /** What the profile page shows, which has no key or code in it. */
  async export({ userId }: DataSubject): Promise<Records> {
    const status = await this.twoStep.getStatus(userId);
    const events = await this.eventLog.readStream(twoStepStream(userId).name);
    return { twoStep: { ...status, history: toHistory(events) } };
  }
}
