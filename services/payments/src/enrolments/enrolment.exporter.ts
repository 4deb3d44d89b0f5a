import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { EnrolmentService } from './enrolment.service';

@Exporter()
export class EnrolmentExporter implements Exporter {
  constructor(private readonly enrolments: EnrolmentService) {}

  async export({ userId }: DataSubject): Promise<Records> {
    return { access: await this.enrolments.listEntitlements(userId) };
  }
}
