import type { PassageMark } from '@academy/contracts';
import type { Lesson } from '../course/course-index';
import type { ModuleSource } from '../course/module-source';

/** Keeps an author's plain text from being read as Markdown. */
export const escapeMarkdown = (text: string) =>
  text.replace(/[\\`*_[\]<>~|#&]/g, '\\$&').replace(/\s+/g, ' ');

export const moduleLink = ({ id, title }: ModuleSource) =>
  `[${escapeMarkdown(title)}](/module/${id})`;

export function lessonLink({ module, id, title }: Lesson, passage?: PassageMark): string {
  const query = new URLSearchParams({ section: id, ...passage }).toString();
  return `[${escapeMarkdown(title)}](/module/${module.id}?${query})`;
}

export const lessonList = (lessons: Lesson[]) => bullets(lessons.map((each) => lessonLink(each)));

export const blockQuote = (markdown: string) =>
  markdown.replace(/^/gm, '> ').replace(/^> $/gm, '>');

export const bullets = (items: string[]) => items.map((item) => `- ${item}`).join('\n');

/** Leaves out those that are false or empty. */
export const paragraphs = (...texts: (string | false | null | undefined)[]) =>
  texts.filter(Boolean).join('\n\n');

export const pluralise = (count: number, noun: string) =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

const and = new Intl.ListFormat('en-GB');
export const joinWithAnd = (items: string[]) => and.format(items);
