import type { SettingName, Settings } from '@academy/platform';

/** A fault stops the start, or breaks something that is set up. A warning may be what was meant. */
export interface Finding {
  status: 'ok' | 'warning' | 'fault';
  text: string;
  remedy?: string;
}

export interface Result extends Finding {
  subject: string;
}

export interface Check {
  subject: string;
  /** It is left out while one of these is bad, as it would try the default in its place. */
  reads: SettingName[];
  /** Finds nothing about what is not set up. Changes nothing. */
  run(settings: Settings): Finding[] | Promise<Finding[]>;
  /** What to do when `run` throws, or takes too long. */
  remedy: string;
}

export const ok = (text: string): Finding => ({ status: 'ok', text });
export const warning = (text: string, remedy: string): Finding => ({
  status: 'warning',
  text,
  remedy,
});
export const fault = (text: string, remedy: string): Finding => ({ status: 'fault', text, remedy });

/** All of an address that is safe to print. */
export const getHost = (url: string) => new URL(url).host;
