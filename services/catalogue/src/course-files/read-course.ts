import { ModuleInput, readInput, Refusal, slug, type Module } from '@academy/contracts';
import { OperatorError } from '@academy/platform';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { newModule } from '../modules/apply-changes';
import { readCourseText, YamlFile } from './yaml-file';

/** Reads and checks a whole course. docs/course.md has the format. */
export function readCourse(directory: string): Module[] {
  const modules = join(directory, 'modules');
  if (!existsSync(modules)) {
    throw new OperatorError(`There is no course in ${directory}: it has no "modules" folder.`);
  }

  return readdirSync(modules, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .map(({ name }) => readModule(join(modules, name), name))
    .sort((a, b) => a.moduleNumber - b.moduleNumber);
}

function readModule(folder: string, id: string): Module {
  const badId = slug(id);
  if (badId) throw new OperatorError(`${folder}: The folder's name: ${badId}.`);

  const file = new YamlFile(join(folder, 'module.yaml'));
  const quizPath = join(folder, 'quiz.yaml');
  const quiz = existsSync(quizPath) ? new YamlFile(quizPath) : undefined;
  if (quiz) requireIds(quiz, 'questions');

  const sections = requireIds(file, 'sections').map((section) => ({
    ...section,
    content: readLesson(join(folder, `${section.id}.md`)),
  }));
  const { sections: _, ...details } = file.fields;
  const misplaced = ['content', 'quiz'].find((field) => field in details);
  if (misplaced) throw file.problem([misplaced], 'Belongs in a file of its own');

  try {
    const data = { ...details, content: { sections }, quiz: quiz?.fields ?? null };
    return newModule(id, readInput(ModuleInput, data, { strict: true }), '');
  } catch (error) {
    const [first] = Object.entries((error instanceof Refusal && error.fields) || {});
    if (!first) throw error;

    const [head = '', ...rest] = first[0].split('.');
    if (head === 'quiz' && quiz) throw quiz.problem(rest, first[1]);
    throw file.problem(head === 'content' ? rest : [head, ...rest], first[1]);
  }
}

function readLesson(path: string): string {
  const text = readCourseText(path).trimEnd();
  if (text === '') throw new OperatorError(`${path}: The file is empty.`);
  if (text.includes('\0')) throw new OperatorError(`${path}: The file has a NUL character in it.`);
  return text;
}

/** Files must name their ids. Made-up ones would move, and take learners' progress with them. */
function requireIds(file: YamlFile, list: string): { id: string }[] {
  const items = file.fields[list];
  if (!Array.isArray(items)) throw file.problem([list], 'Must be a list');

  return items.map((item: { id?: unknown } | null, index) => {
    const problem = slug(item?.id);
    if (problem) throw file.problem([list, String(index), 'id'], problem);
    return item as { id: string };
  });
}
