import { PUBLIC_FILES } from '@academy/contracts';
import { posix } from 'node:path';
import { moduleFileLink, moduleFileOwner, publicLink } from '../files/links';
import { isFileName, readCourseFile, readPicture } from './course-file';
import type { CourseReader } from './course-reader';
import type { Folder } from './folder';
import type { YamlFile } from './yaml-file';

interface FileField {
  file: YamlFile;
  field: string;
  /** A path is relative to this. */
  folder: Folder;
  /** Its lock covers the file. Without one it is artwork, which anyone may see. */
  moduleId?: string;
}

/** Reads a field that holds a link or the path of a file. Gives the link that replaces a path. */
export async function readFileField(
  reader: CourseReader,
  { file, field, folder, moduleId }: FileField,
): Promise<Record<string, string | null>> {
  const written = file.fields[field];
  if (typeof written !== 'string' || written.startsWith('/')) return {};
  const path = written.replaceAll('\\', '/');
  const source = reader.find(folder, path);
  if (!source && !isFileName(written)) return {};

  const name = posix.basename(path);
  const refuse = (message: string) => {
    file.report([field], message);
  };
  if (!source) {
    refuse(`There is no file ${reader.displayPath(folder.path + path)}`);
    return { [field]: null };
  }
  if (moduleId === undefined) {
    const artwork = await readPicture(reader, source, { name, owner: PUBLIC_FILES, refuse });
    return { [field]: artwork ? publicLink(artwork.id) : null };
  }
  const owner = moduleFileOwner(moduleId);
  const media = await readCourseFile(reader, source, { name, owner, refuse });
  return { [field]: media ? moduleFileLink(moduleId, media.id) : null };
}
