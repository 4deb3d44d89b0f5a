import { readSettings, Settings } from '@academy/platform';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { getAddresses, PARTS, settingsFor } from './parts';

const { services } = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true });

/** What a part is given when .env holds only what is required. */
function getEnvironment(part) {
  const filled = (text) =>
    text.includes('${')
      ? filled(
          text.replace(/\$\{\w+:([-?])([^{}]*)\}/, (_, kind, fallback) =>
            kind === '-' ? fallback : 'a'.repeat(32),
          ),
        )
      : text;
  return Object.fromEntries(
    Object.entries(services[part].environment).map(([name, value]) => [
      name,
      filled(String(value)),
    ]),
  );
}

it('publishes the gateway alone', () => {
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['gateway']);
});

it.each(PARTS)('gives %s settings that exist, and that are enough to run alone', (part) => {
  const env = getEnvironment(part);
  expect(services[part].command).toEqual(['start', part]);
  expect(Object.keys(new Settings())).toEqual(expect.arrayContaining(Object.keys(env)));
  expect(() => settingsFor(part, readSettings(env))).not.toThrow();
});

it.each(PARTS.slice(1))('keeps the BACKUP_DIR of %s on the volume that all share', (service) => {
  expect(services[service].volumes).toContain(`backups:${getEnvironment(service).BACKUP_DIR}`);
});

it('gives the mentor, whose container is read-only, a volume for its embedding model', () => {
  expect(services.mentor.volumes).toContain('models:/data');
});

it.each(PARTS.slice(1))('has the gateway look for %s where it listens', (service) => {
  const { SERVICE_PORT: port } = readSettings(getEnvironment(service));
  expect(getAddresses(service, readSettings(getEnvironment('gateway')))).toEqual([
    { host: service, port },
  ]);
});
