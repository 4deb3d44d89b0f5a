import { SERVICE_NAMES, type ServiceName } from '@academy/contracts';
import { parseEndpoints, OperatorError, Settings, type Endpoint } from '@academy/platform';

/** What can run in a process of its own. */
export const PARTS = ['gateway', ...SERVICE_NAMES] as const;
export type Part = (typeof PARTS)[number];

const GATEWAY_MONITOR_PORT = 4100;
const MONITOR_PORT_OFFSET = 100;

export const addressesSetting = (service: ServiceName) =>
  `${service.toUpperCase() as Uppercase<ServiceName>}_ADDRESSES` as const;

export const getAddresses = (service: ServiceName, settings: Settings): Endpoint[] =>
  parseEndpoints(settings[addressesSetting(service)]);

/** Checks that a part can run alone, and gives it ports at which the others look by default. */
export function settingsFor(part: Part, settings: Settings): Settings {
  const required: (keyof Settings)[] = ['PUBLIC_URL', 'SERVICE_SECRET', 'REDIS_URL'];
  if (part !== 'gateway') required.push('KAFKA_BROKERS');
  const missing = required.find((name) => !settings[name]);
  if (missing) throw new OperatorError(`Bad setting ${missing}: Is required to run ${part} alone.`);

  if (part === 'gateway') {
    return settings.copyWith({ MONITOR_PORT: settings.MONITOR_PORT ?? GATEWAY_MONITOR_PORT });
  }
  const usual = getAddresses(part, new Settings())[0]?.port ?? 0;
  const SERVICE_PORT = settings.SERVICE_PORT ?? usual;
  return settings.copyWith({
    SERVICE_PORT,
    MONITOR_PORT: settings.MONITOR_PORT ?? SERVICE_PORT + MONITOR_PORT_OFFSET,
  });
}
