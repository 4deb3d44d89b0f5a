import type { Course } from '@academy/contracts';
import { CourseReader } from '../course-files/course-reader';
import { diskFolder } from '../course-files/disk-folder';
import { COURSE_FILE, readCourseContent } from '../course-files/read-course-content';
import type { ModuleFolder } from '../course-files/read-module';
import { YamlFile } from '../course-files/yaml-file';
import type { CourseContent } from '../courses/course-content';

interface Archive {
  reader: CourseReader;
  folders: ModuleFolder[];
}

/**
 * An archive from before `course.yaml` tags its modules with the shipped course's skills and goals.
 * A course that has none of its own takes those over, with the questions that go with them.
 */
export async function findShippedPersonalisation(
  archive: Archive,
  course: Course,
  shippedFolder: string,
): Promise<CourseContent | undefined> {
  const hasOwn = course.skills.length > 0 || course.goals.length > 0;
  if (hasOwn || archive.reader.find(archive.reader.root, COURSE_FILE)) return undefined;

  const shipped = await readCourseContent(new CourseReader(diskFolder(shippedFolder)));
  if (!shipped) return undefined;
  const { skills = [], goals = [], onboarding, assessment } = shipped;
  const ids = [...skills, ...goals].map(({ id }) => id);
  if (!(await hasAnyTag(archive, new Set(ids)))) return undefined;

  const extras = { assessment: true, onboarding: true };
  return { title: course.title, extras, skills, goals, onboarding, assessment };
}

async function hasAnyTag({ reader, folders }: Archive, tags: Set<unknown>): Promise<boolean> {
  // With a reader of its own, since the modules' problems are reported when they are really read.
  const preview = new CourseReader(reader.root, reader.options);
  for (const { folder } of folders) {
    const file = await YamlFile.read(preview, preview.find(folder, 'module.yaml'));
    if ([file?.fields.skills, file?.fields.goals].flat().some((tag) => tags.has(tag))) return true;
  }
  return false;
}
