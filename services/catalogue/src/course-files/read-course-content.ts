import { CourseInput, MAIN_COURSE_ID, type Course } from '@academy/contracts';
import { LOCAL_FIELDS, type CourseContent } from '../courses/course-content';
import { applyChanges, blankCourse } from '../courses/course.decider';
import type { CourseReader } from './course-reader';
import { readFileField } from './read-file-field';
import { getFieldErrors, YamlFile } from './yaml-file';

export const COURSE_FILE = 'course.yaml';

/** People expect these in the file, so they are passed over and not taken for typing mistakes. */
const IGNORED_FIELDS = new Set<string>([...LOCAL_FIELDS, 'price']);

/**
 * The course's own fields. Undefined if it has no `course.yaml`, or if that has a problem.
 * They are checked as changes to `current`.
 * docs/business/course-files.md has the format.
 */
export async function readCourseContent(
  reader: CourseReader,
  current: Course = blankCourse(MAIN_COURSE_ID),
): Promise<CourseContent | undefined> {
  const source = reader.find(reader.root, COURSE_FILE);
  const file = await YamlFile.read(reader, source);
  if (!source || !file) return undefined;

  const fields: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(file.fields)) {
    if (!IGNORED_FIELDS.has(name)) fields[name] = value;
    else reader.warn(source.path, null, `${name}: Is set in the back office, and never by a file`);
  }
  if (fields.title === undefined) file.report(['title'], 'Is required');

  const artwork = await readFileField(reader, { file, folder: reader.root, field: 'imageUrl' });
  const input = file.input(CourseInput, { ...fields, ...artwork });
  if (input?.title === undefined) return undefined;

  const content = { ...input, title: input.title };
  try {
    // Making the course checks the rules that span fields.
    applyChanges(current, content);
    return content;
  } catch (error) {
    for (const { field, message } of getFieldErrors(error)) file.report(field, message);
    return undefined;
  }
}
