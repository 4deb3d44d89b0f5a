import type { Service } from '@academy/event-sourcing';
import { migrations } from './migrations';
import { PaymentsModule } from './payments.module';
import { scheduleOrderChecks } from './reconciliation/order-check.repository';
import { PaymentsRecovery } from './recovery/payments.recovery';

export const payments: Service = {
  name: 'payments',
  module: PaymentsModule,
  migrations,
  afterRestore: scheduleOrderChecks,
  recovery: PaymentsRecovery,
};
