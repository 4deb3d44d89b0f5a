import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Settings } from '../settings/settings';

/** The mailbox of an academy that has no SMTP server: one `.eml` file for each message. */
export const mailFolder = (settings: Settings) => resolve(settings.DATA_DIR, 'mail');

/** Says whose mail a file is, so that their erasure finds it at an address that they have left. */
export const USER_HEADER = 'X-User-Id';

type Headers = Record<string, string>;

/** Not through nodemailer, whose encoding breaks long links for someone reading the file. */
export async function writeMailFile(folder: string, headers: Headers, text: string) {
  const now = new Date();
  const name = `${now.toISOString().replace(/[:.]/g, '-')}-${randomUUID().slice(0, 8)}`;
  const lines = Object.entries({
    ...headers,
    Date: now.toUTCString(),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  }).map(([header, value]) => `${header}: ${value}`);

  const partial = join(folder, `${name}.tmp`);
  const file = join(folder, `${name}.eml`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(partial, `${lines.join('\n')}\n\n${text}\n`, { mode: 0o600 });
  await rename(partial, file);
  return file;
}

/** Deletes the files that `isUnwanted` picks by their headers. */
export async function deleteMailFiles(folder: string, isUnwanted: (headers: Headers) => boolean) {
  if (!existsSync(folder)) return;

  for (const name of await readdir(folder)) {
    if (!name.endsWith('.eml')) continue;
    const file = join(folder, name);
    if (isUnwanted(headersIn(await readFile(file, 'utf8')))) await rm(file, { force: true });
  }
}

function headersIn(source: string): Headers {
  const head = source.slice(0, source.indexOf('\n\n'));
  const lines = [...head.matchAll(/^([\w-]+): (.*)$/gm)];
  return Object.fromEntries(lines.map(([, header = '', value = '']) => [header, value]));
}
