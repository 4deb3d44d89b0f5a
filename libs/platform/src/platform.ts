import type { Provider } from '@nestjs/common';
import { Cache } from './cache/cache';
import { NoticeChannel } from './cache/notice.channel';
import { Clock } from './clock';
import { Log } from './log';
import { Metrics } from './monitor/metrics';
import { Settings } from './settings/settings';

/** What the gateway and every service are given, and can inject by class. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Log;
  cache: Cache;
  metrics: Metrics;
}

export function platformProviders({ settings, clock, log, cache, metrics }: Platform): Provider[] {
  return [
    { provide: Settings, useValue: settings },
    { provide: Clock, useValue: clock },
    { provide: Log, useValue: log },
    { provide: Cache, useValue: cache },
    { provide: NoticeChannel, useValue: cache.notices },
    { provide: Metrics, useValue: metrics },
  ];
}
