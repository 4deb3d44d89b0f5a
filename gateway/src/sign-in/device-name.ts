import type { FromDevice } from '@academy/contracts';
import type { FastifyRequest } from 'fastify';

type Signs = [name: string, sign: RegExp][];

// In each list the first match wins, since browsers also claim to be the ones further down.

const BROWSERS: Signs = [
  ['Edge', /\bEdg(e|A|iOS)?\//],
  ['Opera', /\b(OPR|OPT|OPiOS)\//],
  ['Samsung Internet', /\bSamsungBrowser\//],
  ['Yandex Browser', /\bYaBrowser\//],
  ['DuckDuckGo', /\b(DuckDuckGo|Ddg)\//],
  ['Firefox', /\b(Firefox|FxiOS)\//],
  ['Chrome', /(Chrome|Chromium|CriOS)\//],
  ['Safari', /\bSafari\//],
  ['curl', /^curl\//],
];

const SYSTEMS: Signs = [
  ['iPhone', /\biPhone\b/],
  ['iPad', /\biPad\b/],
  ['Android', /\bAndroid\b/],
  ['ChromeOS', /\bCrOS\b/],
  ['Windows', /\bWindows\b/],
  ['macOS', /\bMacintosh\b/],
  ['Linux', /\bLinux\b/],
];

/** Only words of the academy's own are kept, never the header, which can single a person out. */
export function nameDevice(userAgent: string): string | null {
  const find = (signs: Signs) => signs.find(([, sign]) => sign.test(userAgent))?.[0];
  const [browser, system] = [find(BROWSERS), find(SYSTEMS)];
  if (system) return `${browser ?? 'A browser'} on ${system}`;
  return browser ?? null;
}

/** Adds to a call's input the device that it would sign in. */
export const fromDevice = <Input extends object>(
  input: Input,
  { headers }: FastifyRequest,
): Input & FromDevice => ({ ...input, deviceName: nameDevice(headers['user-agent'] ?? '') });
