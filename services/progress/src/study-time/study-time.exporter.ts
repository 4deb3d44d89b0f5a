import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { StudyTimeRepository } from './study-time.repository';

@Exporter()
export class StudyTimeExporter implements Exporter {
  constructor(private readonly repository: StudyTimeRepository) {}

  async export({ userId }: DataSubject) {
    return { studyTime: await this.repository.listDailyTotals(userId) };
  }
}
