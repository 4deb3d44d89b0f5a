import type { DataSubject, Records, StaffEvent } from '@academy/contracts';
import { EventLog, Exporter } from '@academy/event-sourcing';
import { staffStream } from './staff.decider';

/** The roles that they hold now are part of their profile. */
@Exporter()
export class StaffExporter implements Exporter {
  constructor(private readonly eventLog: EventLog) {}

  async export({ userId }: DataSubject): Promise<Records> {
    const events = await this.eventLog.readStream<StaffEvent>(staffStream(userId).name);
    const staffHistory = events.map(({ type, time, data: { role, courseId } }) => ({
      change: type === 'academy.accounts.staff-role-given.v1' ? 'given' : 'removed',
      role,
      courseId,
      time,
    }));
    return { staffHistory };
  }
}
