import type { LineNote, Module } from '@academy/contracts';
import { OperatorError } from '@academy/platform';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CourseContent } from '../courses/course-content';
import { toMainCourse } from '../courses/course.decider';
import { CourseReader } from './course-reader';
import { diskFolder } from './disk-folder';
import { moduleFolders } from './module-folders';
import { COURSE_FILE, readCourseContent } from './read-course-content';
import { readModule } from './read-module';
import { readPictures } from './read-pictures';
import { readResources } from './read-resources';

export interface CourseFolders {
  course: string;
  /** Stands in for `course.yaml`, the tools and the site texts, where an operator's course has none. */
  shipped: string;
}

/** Reads and checks a course on the disk, or throws all of its problems, each with file and line. */
export async function readCourse({ course, shipped }: CourseFolders, { fillsGaps = true } = {}) {
  if (!['modules', COURSE_FILE].some((name) => existsSync(join(course, name)))) {
    throw new OperatorError(`There is no course in ${course}: it has no "modules" folder.`);
  }
  const reader = new CourseReader(diskFolder(course));
  const shippedReader = new CourseReader(diskFolder(shipped));
  const ownContent = await readCourseContent(reader);
  const content = ownContent ?? (await readFallbackContent(shippedReader));
  const main = toMainCourse(content);
  const folders = moduleFolders(reader);

  const modules: Module[] = [];
  for (const folder of folders) {
    const module = await readModule(reader, folder, main);
    if (module) modules.push(module);
  }
  const resources = await readResources(reader, {
    moduleIds: new Set(folders.map(({ id }) => id)),
    shipped: shippedReader,
    fillsGaps,
  });
  await readPictures(reader);

  // With no preview in which to correct it, a wrong guess would reach the learners.
  for (const [{ path }, { encoding }] of reader.encodings) {
    if (encoding.startsWith('UTF-16')) continue;
    reader.report(path, null, 'The file is not Unicode text. Save it as UTF-8');
  }

  if (reader.hasProblems) {
    throw new OperatorError(reader.problems.map((each) => formatNote(each, course)).join('\n'));
  }
  return {
    content,
    hasOwnContent: ownContent !== undefined,
    modules: modules.sort((a, b) => a.moduleNumber - b.moduleNumber),
    resources,
    files: [...reader.files.values()],
    warnings: reader.warnings.map((each) => formatNote(each, course)),
  };
}

/** The shipped description is left out, since it would not be true of another course. */
async function readFallbackContent(shipped: CourseReader): Promise<CourseContent> {
  const content = await readCourseContent(shipped);
  if (!content) throw new Error('The shipped course.yaml cannot be read');
  return { ...content, description: '' };
}

function formatNote({ file, line, message }: LineNote, course: string): string {
  return file ? `${join(course, file)}${line ? `:${line}` : ''}: ${message}` : message;
}
