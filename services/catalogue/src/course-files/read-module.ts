import { MAX_SECTIONS, ModuleInput, type CourseTags, type Module } from '@academy/contracts';
import { MEDIA_FIELDS } from '../files/links';
import { newModule } from '../modules/apply-changes';
import { findTagProblems } from '../personalisation/unknown-tags';
import { checkQuickQuestions, checkQuiz } from './check-questions';
import type { CourseReader } from './course-reader';
import type { Folder } from './folder';
import { readFileField } from './read-file-field';
import { readMarkdown, readPicturesIn } from './read-markdown';
import { getFieldErrors, readWholeInput, YamlFile } from './yaml-file';

export interface ModuleFolder {
  id: string;
  folder: Folder;
}

/** The files beside the lessons, by section id, in which a problem can later be reported. */
interface SectionFiles {
  exercises: Map<string, YamlFile>;
  questions: Map<string, YamlFile>;
}

/** Stands in for a `module.yaml` that cannot be read, so that the quiz is still checked. */
const PLACEHOLDER = { title: '?', content: { sections: [{ title: '?', content: '' }] } };

/**
 * Undefined if a problem keeps the module from being made.
 * docs/business/course-files.md has the format.
 */
export async function readModule(
  reader: CourseReader,
  place: ModuleFolder,
  course: CourseTags & { id: string; defaultCategory?: string },
): Promise<Module | undefined> {
  const { id, folder } = place;
  const file = await YamlFile.read(reader, reader.require(folder, 'module.yaml'));
  const sectionFiles: SectionFiles = { exercises: new Map(), questions: new Map() };
  const details = file && (await readDetails(reader, place, file, sectionFiles));
  if (!file) await checkLessons(reader, place);

  const quiz = await YamlFile.read(reader, reader.find(folder, 'quiz.yaml'));
  const sectionIds = details?.content.sections.map((section) => section.id);
  if (quiz) checkQuiz(quiz, sectionIds);
  checkQuickQuestions([...sectionFiles.questions.values()], quiz);

  try {
    const data = { ...(details ?? PLACEHOLDER), quiz: quiz?.fields ?? null };
    const input = readWholeInput(ModuleInput, data);
    if (!details) return undefined;
    // No more than a warning, since a module keeps its tags when its course drops them.
    for (const [field, problem] of Object.entries(findTagProblems(input, course))) {
      reader.warn(
        `${folder.path}module.yaml`,
        null,
        `${field}: One of these has no effect. ${problem}`,
      );
    }
    const category = input.category ?? course.defaultCategory;
    return newModule(id, { ...input, courseId: course.id, ...(category && { category }) }, '');
  } catch (error) {
    for (const { field, message } of getFieldErrors(error)) {
      const [head, ...rest] = field;
      const sectionId = sectionIds?.[Number(rest[1])];
      const lesson = rest[2] === 'content' && sectionId;
      const exerciseFile = rest[2] === 'exercise' && sectionFiles.exercises.get(sectionId ?? '');
      const questionFile =
        rest[2] === 'quickQuestions' && sectionFiles.questions.get(sectionId ?? '');
      if (head === 'quiz') quiz?.report(rest, message);
      else if (exerciseFile) exerciseFile.report(rest.slice(3), message);
      else if (questionFile) questionFile.report(['questions', ...rest.slice(3)], message);
      else if (lesson) reader.report(`${folder.path}${lesson}.md`, null, message);
      else file?.report(head === 'content' ? rest : field, message);
    }
    return undefined;
  }
}

/** Adds the files that it reads beside the lessons to `sectionFiles`. */
async function readDetails(
  reader: CourseReader,
  place: ModuleFolder,
  file: YamlFile,
  sectionFiles: SectionFiles,
) {
  const { sections: _, content, quiz, courseId, ...details } = file.fields;
  if (courseId !== undefined) file.report(['courseId'], 'Is not set by a file. Remove it');
  if (content !== undefined) file.report(['content'], 'Belongs in a file of its own');
  if (quiz !== undefined) file.report(['quiz'], 'Belongs in a file of its own');
  const links = await readMedia(reader, place, file);

  const sections = [];
  for (const { id, fields, at } of file.items('sections').slice(0, MAX_SECTIONS + 1)) {
    // An empty file is taken for a mistake, so a section that is meant to be empty says so.
    const hasLesson = id !== undefined && fields.content !== '';
    const lesson = hasLesson ? await readLesson(reader, place, `${id}.md`) : undefined;
    const exercise = id === undefined ? undefined : await readExerciseFile(reader, place, id);
    if (id && exercise) sectionFiles.exercises.set(id, exercise);
    if (exercise && fields.exercise) {
      file.report([...at, 'exercise'], `Is in ${id}.exercise.yaml too. Keep only one`);
    }
    const questions = id === undefined ? undefined : await readQuestionFile(reader, place, id);
    if (id && questions) sectionFiles.questions.set(id, questions);
    if (fields.quickQuestions !== undefined) {
      file.report([...at, 'quickQuestions'], `Belongs in ${id ?? 'the section'}.questions.yaml`);
    }
    sections.push({
      ...fields,
      id,
      content: lesson ?? '',
      ...(exercise && { exercise: exercise.fields }),
      ...(questions && { quickQuestions: questions.fields.questions }),
    });
  }
  return { ...details, ...links, content: { sections } };
}

const readLesson = (reader: CourseReader, { id, folder }: ModuleFolder, path: string) =>
  readMarkdown(reader, { folder, path, moduleId: id });

async function readExerciseFile(
  reader: CourseReader,
  { id, folder }: ModuleFolder,
  sectionId: string,
) {
  const name = `${sectionId}.exercise.yaml`;
  const file = await YamlFile.read(reader, reader.find(folder, name));
  if (!file) return undefined;

  // Answers are kept by the ids of the fields, so each must name its own.
  file.items('fields');
  for (const field of ['brief', 'example']) {
    const text = file.fields[field];
    if (typeof text !== 'string') continue;
    file.fields[field] = await readPicturesIn(reader, text, {
      folder,
      path: folder.path + name,
      moduleId: id,
    });
  }
  return file;
}

const readQuestionFile = (reader: CourseReader, { folder }: ModuleFolder, sectionId: string) =>
  YamlFile.read(reader, reader.find(folder, `${sectionId}.questions.yaml`));

/** With no list of sections to go by, each Markdown file is taken for a lesson. */
async function checkLessons(reader: CourseReader, place: ModuleFolder): Promise<void> {
  for (const [name] of place.folder.list()) {
    if (/\.md$/i.test(name)) await readLesson(reader, place, name);
  }
}

/** Each of these fields is a link, or the path of a file. Gives the links that replace the paths. */
async function readMedia(reader: CourseReader, { id, folder }: ModuleFolder, file: YamlFile) {
  // A module's cover is shown to those who have no access too.
  const links = await readFileField(reader, { file, folder, field: 'imageUrl' });
  for (const field of MEDIA_FIELDS) {
    Object.assign(links, await readFileField(reader, { file, folder, field, moduleId: id }));
  }
  return links;
}
