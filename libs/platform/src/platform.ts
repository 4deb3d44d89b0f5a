import type { Provider } from '@nestjs/common';
import { Clock } from './clock';
import { Log } from './log';
import { Notices } from './notices/notices';
import { Settings } from './settings/settings';

/** What the gateway and every service are given, and can inject by class. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Log;
  notices: Notices;
}

export function platformProviders({ settings, clock, log, notices }: Platform): Provider[] {
  return [
    { provide: Settings, useValue: settings },
    { provide: Clock, useValue: clock },
    { provide: Log, useValue: log },
    { provide: Notices, useValue: notices },
  ];
}
