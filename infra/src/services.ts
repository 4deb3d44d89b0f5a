import { accounts } from '@academy/accounts';
import { catalogue } from '@academy/catalogue';
import type { ServiceName } from '@academy/contracts';
import type { Service } from '@academy/event-sourcing';
import { progress } from '@academy/progress';

const BY_NAME: Record<ServiceName, Service> = { accounts, catalogue, progress };

export const SERVICES = Object.values(BY_NAME);
export const serviceNamed = (name: ServiceName) => BY_NAME[name];
