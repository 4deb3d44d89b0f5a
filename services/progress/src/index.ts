import type { Service } from '@academy/event-sourcing';
import { migrations } from './migrations';
import { ProgressModule } from './progress.module';
import { ProgressRecovery } from './recovery/progress.recovery';

export const progress: Service = {
  name: 'progress',
  module: ProgressModule,
  migrations,
  recovery: ProgressRecovery,
};
