import type { PlacedResource } from '@academy/contracts';
import { CourseReader } from './course-reader';
import { diskFolder } from './disk-folder';
import { readCourse } from './read-course';
import { readSiteTexts } from './read-site-texts';

/** The shipped samples that say nothing of the shipped course's subject. */
const NEUTRAL_PATHS = ['site/contact.yaml', 'site/terms.md', 'site/privacy.md'];

/** What an academy that started empty loads: the operator's own folder, if any, and neutral samples. */
export async function readWithoutShipped(course: string | undefined, shipped: string) {
  const own =
    course === undefined ? undefined : await readCourse({ course, shipped }, { fillsGaps: false });
  const resources: PlacedResource[] = own?.resources ?? [];

  const reader = new CourseReader(diskFolder(shipped));
  const samples = await readSiteTexts(
    (path) => (NEUTRAL_PATHS.includes(path) ? reader : undefined),
    reader,
  );
  const lacking = samples.filter(
    (sample) => !resources.some(({ kind, id }) => kind === sample.kind && id === sample.id),
  );

  return {
    content: own?.hasOwnContent ? own.content : undefined,
    modules: own?.modules ?? [],
    files: own?.files ?? [],
    resources: [...resources, ...lacking],
  };
}
