import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { StudyPlanRepository } from './study-plan.repository';

@Exporter()
export class StudyPlanExporter implements Exporter {
  constructor(private readonly plans: StudyPlanRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    return { studyPlan: await this.plans.findForExport(userId) };
  }
}
