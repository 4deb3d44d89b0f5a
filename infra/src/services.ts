import { accounts } from '@academy/accounts';
import { admin } from '@academy/admin';
import { createCatalogue } from '@academy/catalogue';
import type { ServiceName } from '@academy/contracts';
import type { Service } from '@academy/event-sourcing';
import { mentor } from '@academy/mentor';
import { payments } from '@academy/payments';
import { progress } from '@academy/progress';
import { SHIPPED_COURSE } from './paths';

const catalogue = createCatalogue(SHIPPED_COURSE);
const BY_NAME: Record<ServiceName, Service> = {
  accounts,
  catalogue,
  progress,
  payments,
  mentor,
  admin,
};

export const SERVICES = Object.values(BY_NAME);
export const serviceNamed = (name: ServiceName) => BY_NAME[name];
