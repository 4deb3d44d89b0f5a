import type { Service } from '@academy/event-sourcing';
import { AccountsModule } from './accounts.module';
import { AccountsRecovery } from './accounts.recovery';
import { migrations } from './migrations';

export { AdminAppointmentService, type AdminAppointment } from './admins/admin-appointment.service';

export const accounts: Service = {
  name: 'accounts',
  module: AccountsModule,
  migrations,
  recovery: AccountsRecovery,
};
