import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { OnboardingRepository } from './onboarding.repository';

@Exporter()
export class OnboardingExporter implements Exporter {
  constructor(private readonly onboarding: OnboardingRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    return { onboarding: await this.onboarding.findByUser(userId) };
  }
}
