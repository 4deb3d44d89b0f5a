import { AccessReplay } from './access-replay.service';
import { LostOrders } from './lost-order.service';
import { OrderSearch } from './order-search.service';
import { PaymentsRecovery } from './payments.recovery';
import { RecoveryRepository } from '../reconciliation/order-search.repository';

export const recoveryProviders = [
  AccessReplay,
  LostOrders,
  OrderSearch,
  PaymentsRecovery,
  RecoveryRepository,
];
