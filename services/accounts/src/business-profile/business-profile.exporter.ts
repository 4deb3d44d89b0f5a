import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { BusinessProfileRepository } from './business-profile.repository';

@Exporter()
export class BusinessProfileExporter implements Exporter {
  constructor(private readonly repository: BusinessProfileRepository) {}

  async export({ userId }: DataSubject) {
    return { businessProfile: await this.repository.find(userId) };
  }
}
