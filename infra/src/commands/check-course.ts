import { readCourse } from '@academy/catalogue';
import { readEnvironment, readSettings } from '@academy/platform';
import { SHIPPED_COURSE as shipped } from '../paths';

const KINDS = { tool: 'Tools', 'case-study': 'Case studies', template: 'Templates' };

export async function checkCourse(
  course = readSettings(readEnvironment()).COURSE_DIR ?? shipped,
): Promise<void> {
  const { modules, resources, warnings } = await readCourse({ course, shipped });

  for (const { id, title, content, quiz } of modules) {
    const questions = quiz?.questions.length ?? 0;
    console.log(`${id}: ${title} (${content.sections.length} sections, ${questions} questions)`);
  }
  for (const [kind, label] of Object.entries(KINDS)) {
    console.log(`${label}: ${resources.filter((resource) => resource.kind === kind).length}`);
  }
  for (const warning of warnings) console.log(`Left out: ${warning}`);
}
