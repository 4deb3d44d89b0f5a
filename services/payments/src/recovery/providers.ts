import { AccessReplay } from './access-replay';
import { LostOrders } from './lost-orders';
import { OrderSearch } from './order-search';
import { PaymentsRecovery } from './payments.recovery';
import { RecoveryRepository } from './recovery.repository';

export const recoveryProviders = [
  AccessReplay,
  LostOrders,
  OrderSearch,
  PaymentsRecovery,
  RecoveryRepository,
];
