import { accounts } from '@academy/accounts';
import { catalogue } from '@academy/catalogue';
import { progress } from '@academy/progress';

export const SERVICES = [accounts, catalogue, progress];
