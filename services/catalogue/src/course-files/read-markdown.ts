import { MAX_LESSON_WITH_PICTURES, PUBLIC_FILES } from '@academy/contracts';
import { withoutEmbeddedFiles } from '@academy/contracts/markdown';
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { moduleFileLink, moduleFileOwner, publicLink } from '../files/links';
import { readPicture } from './course-file';
import type { CourseReader } from './course-reader';
import type { Folder, SourceFile } from './folder';
import { replacePictureAddresses } from './picture-addresses';

interface Place {
  folder: Folder;
  /** Relative to the folder. */
  path: string;
  /** Its lock covers the pictures. Without one they are public, as artwork is. */
  moduleId?: string;
}

/** The longest text that anything may have: the terms or the privacy policy. */
const MAX_CHARACTERS = 300_000;

const isTooLong = (text: string) =>
  text.length > MAX_LESSON_WITH_PICTURES || withoutEmbeddedFiles(text).length > MAX_CHARACTERS;

/** A scheme, a path on the site, or a mail tool's tag such as `{{logo}}`. */
const NO_FILE = /^([a-z][a-z\d+.-]*:|[/#?]|\{\{|%%|\*\||$)/i;

/** Whether an address names a file on its author's computer, which no learner could load. */
const isFileAddress = (address: string) =>
  /^(file:|[a-z]:[\\/])/i.test(address) || !NO_FILE.test(address);

/** A text whose pictures have become files of the course. Undefined if it cannot be read. */
export async function readMarkdown(reader: CourseReader, { folder, path, moduleId }: Place) {
  const file = reader.require(folder, path);
  const text = file && (await reader.readText(file))?.trimEnd();
  if (!file || text === undefined) return undefined;
  if (text === '' || isTooLong(text)) {
    const problem = text === '' ? 'is empty' : `is too long, at ${text.length} characters`;
    reader.report(file.path, null, `The file ${problem}`);
    return undefined;
  }

  const beside = folder.folder(posix.dirname(path)) ?? folder;
  return readPicturesIn(reader, text, { folder: beside, path: file.path, moduleId });
}

/** The text with its pictures made files of the course. `path` is that of the file that holds it. */
export function readPicturesIn(
  reader: CourseReader,
  text: string,
  { folder, path, moduleId }: Place,
) {
  const owner = moduleId ? moduleFileOwner(moduleId) : PUBLIC_FILES;

  return replacePictureAddresses(text, async ({ address, isEmbed }, line) => {
    if (!isFileAddress(address)) return undefined;
    // The lesson is still of use, and an academy may have stored it with this very address.
    const refuse = (message: string) => {
      reader.warn(
        path,
        path.endsWith('.yaml') ? null : line,
        `${address.slice(0, 200)}: ${message}`,
      );
    };

    const found = findPicture(reader, folder, address) ?? (isEmbed && reader.findByName(address));
    if (!found) {
      refuse('There is no such picture. Put it beside this file, or mend its address');
      return undefined;
    }
    const name = posix.basename(found.path);
    const picture = await readPicture(reader, found, { name, owner, refuse });
    if (!picture) return undefined;
    return moduleId ? moduleFileLink(moduleId, picture.id) : publicLink(picture.id);
  });
}

/** A name may have a `%` or a `#` of its own, so it is tried as it stands before it is as a URL. */
function findPicture(
  reader: CourseReader,
  folder: Folder,
  address: string,
): SourceFile | undefined {
  const [url = ''] = address.replaceAll('&amp;', '&').split(/[?#]/, 1);
  const unescaped = url.replace(/\\([^a-z\d.\\])/gi, '$1');
  const path = [address, unescape(url), unescape(unescaped)]
    .map((each) => each.replaceAll('\\', '/'))
    .find((each) => folder.file(each));
  return path === undefined ? undefined : reader.find(folder, path);
}
