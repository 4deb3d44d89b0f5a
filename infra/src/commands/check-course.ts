import { readCourse } from '@academy/catalogue';
import { environment, readSettings } from '@academy/platform';
import { courseDirOf } from '../paths';

export function checkCourse(folder = courseDirOf(readSettings(environment()))): void {
  for (const { id, title, content, quiz } of readCourse(folder)) {
    const questions = quiz?.questions.length ?? 0;
    console.log(`${id}: ${title} (${content.sections.length} sections, ${questions} questions)`);
  }
}
