import { Unreadable } from '@academy/platform';
import { unzipSync } from 'fflate';
import { isUtf8 } from 'node:buffer';
import { isFileName } from '../course-files/course-file';

const MAX_ENTRIES = 50_000;
const MAX_UNPACKED_MEGABYTES = 200;
/** Of one Markdown or YAML file. The longest quiz that can be saved has less. */
const MAX_TEXT_MEGABYTES = 10;
const MEGABYTE = 1024 * 1024;

const refuse = (message: string) => new Unreadable(null, message);

/** Macs and `zip` write names in UTF-8 without saying so, and these arrive as Latin-1. */
function decoded(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  return bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name;
}

const partsOf = (name: string) =>
  decoded(name)
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((part) => part !== '.');

/** Folders, and what a desktop leaves in them. */
const isLitter = (parts: string[]) => parts.some((part) => /^($|\.[^.]|__MACOSX$)/.test(part));

function unpack(archive: Buffer) {
  const seen = { entries: 0, bytes: 0 };
  try {
    // An entry is never unpacked to more than the size that it declares.
    return unzipSync(archive, {
      filter({ name, originalSize, size }) {
        if (++seen.entries > MAX_ENTRIES)
          throw refuse(`The archive has more than ${MAX_ENTRIES} files.`);
        if (/^[/\\]/.test(name) || partsOf(name).includes('..'))
          throw refuse(`The archive has a path that leads out of it: ${name}`);
        if (isLitter(partsOf(name))) return false;

        const bytes = Math.max(originalSize, size);
        seen.bytes += bytes;
        if (seen.bytes > MAX_UNPACKED_MEGABYTES * MEGABYTE)
          throw refuse(`The archive unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB.`);
        if (/\.(md|yaml)$/.test(name) && bytes > MAX_TEXT_MEGABYTES * MEGABYTE)
          throw new Unreadable(null, `It has more than ${MAX_TEXT_MEGABYTES} MB of text.`, name);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof Unreadable
      ? error
      : refuse('This is not a ZIP archive, or it is damaged or has a password.');
  }
}

const COURSE_FILE =
  /^(.*\/)?(modules\/[^/]+\/module\.yaml|(tools|templates|case-studies)\.yaml|site\/[^/]+)$/;

/** The course's files by their paths, without any folder that the whole course was zipped in. */
export function unzip(archive: Buffer): Map<string, Uint8Array> {
  const entries = Object.entries(unpack(archive)).map(([name, bytes]) => ({
    path: partsOf(name).join('/'),
    bytes,
  }));
  const [root] = entries
    .flatMap(({ path }) => (COURSE_FILE.test(path) ? [COURSE_FILE.exec(path)?.[1] ?? ''] : []))
    .sort((a, b) => a.length - b.length);
  if (root === undefined)
    throw refuse('The archive has no course in it: there is no modules/<id>/module.yaml.');

  const files = new Map<string, Uint8Array>();
  for (const { path, bytes } of entries.filter((entry) => entry.path.startsWith(root))) {
    const inside = path.slice(root.length);
    if (!inside.split('/').every(isFileName))
      throw refuse(`This is no name for a file: ${JSON.stringify(inside)}`);
    files.set(inside, bytes);
  }
  return files;
}
