import type { Course, Encoding, LineNote, Module, PlacedResource } from '@academy/contracts';
import type { CourseContent } from '../courses/course-content';
import { applyChanges } from '../courses/course.decider';
import { CourseReader } from '../course-files/course-reader';
import { diskFolder } from '../course-files/disk-folder';
import type { Folder } from '../course-files/folder';
import { readCourseContent } from '../course-files/read-course-content';
import { readModule } from '../course-files/read-module';
import { readPictures } from '../course-files/read-pictures';
import { readResources } from '../course-files/read-resources';
import { findModules, findRoot, type KnownModule } from './find-course';
import { maxUnpackedBytes, openZip, unpackedSizeError } from './open-zip';
import { findShippedPersonalisation } from './shipped-personalisation';
import type { StoredBytes } from './zip-bytes';

const MAX_UNUSED_NAMED = 100;

/** All of an archive but the modules themselves. */
export interface ArchiveIndex {
  content?: CourseContent;
  moduleIds: string[];
  resources: PlacedResource[];
}

interface ArchiveOptions {
  shipped: string;
  /** The course that it is read for, as that is now. */
  course: Course;
  /** Its modules. */
  known: KnownModule[];
  /** For a module that names no category. */
  defaultCategory?: string;
  encoding?: Encoding;
  /** Comes before the first module. */
  onIndex?: (index: ArchiveIndex) => Promise<void>;
  /** Takes each module in turn, as they may not all fit in memory. It may answer with a problem. */
  onModule: (module: Module, isValidSoFar: boolean) => Promise<string | undefined>;
}

/**
 * Reads an archive just as a start reads `COURSE_DIR`, except that no tool or text stands in for
 * what it lacks. It throws `UnreadableFileError` only if no course can be found in it.
 */
export async function readArchive(archive: StoredBytes, options: ArchiveOptions) {
  const { shipped, course, known, defaultCategory, encoding, onIndex, onModule } = options;
  const { top, problems } = await openZip(archive);
  const reader = new CourseReader(findRoot(top), { encoding, checksContent: true });
  for (const { file, message } of problems) reader.report(file, null, message);

  const ownContent = await readCourseContent(reader, course);
  const folders = await findModules(reader, known);
  const content =
    ownContent ?? (await findShippedPersonalisation({ reader, folders }, course, shipped));
  const changed = applyChanges(course, content ?? {});
  const resources = await readResources(reader, {
    moduleIds: new Set([...folders, ...known].map(({ id }) => id)),
    shipped: new CourseReader(diskFolder(shipped)),
    fillsGaps: false,
  });
  await onIndex?.({ content, moduleIds: folders.map(({ id }) => id), resources });

  for (const place of folders) {
    if (reader.isFull) break;
    const module = await readModule(reader, place, { ...changed, defaultCategory });
    const problem = module && (await onModule(module, !reader.hasProblems));
    if (problem) reader.report(place.folder.path.slice(0, -1), null, problem);
  }
  await readPictures(reader);

  // Each module that names a file gets a copy of its own.
  const files = [...reader.files.values()];
  const stored = files.reduce((sum, { size }) => sum + size, 0);
  if (stored > maxUnpackedBytes(archive.size)) throw unpackedSizeError(archive.size);

  return {
    content,
    resources,
    files,
    problems: reader.problems,
    // A file that has a problem may name others, which were then not reached.
    skipped: [...reader.warnings, ...(reader.hasProblems ? [] : listUnusedFiles(top, reader))],
    encodings: [...reader.encodings.values()],
  };
}

/** So that a misspelt `quiz.yaml`, or a lesson that no section names, is not lost unnoticed. */
function listUnusedFiles(top: Folder, reader: CourseReader): LineNote[] {
  const unused = top
    .withDescendants()
    .flatMap((folder) => folder.list())
    .filter(([, file]) => !reader.used.has(file));

  const notes: LineNote[] = unused.slice(0, MAX_UNUSED_NAMED).map(([, { path }]) => ({
    file: reader.displayPath(path),
    line: null,
    message: 'Nothing in the course uses this file.',
  }));
  const more = unused.length - notes.length;
  return more > 0 ? [...notes, { line: null, message: `${more} more files are unused.` }] : notes;
}
