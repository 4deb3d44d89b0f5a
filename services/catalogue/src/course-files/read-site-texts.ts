import {
  BrandText,
  Contact,
  FaqText,
  LandingText,
  LegalText,
  PricingText,
  ServicesText,
  type PlacedResource,
} from '@academy/contracts';
import type { CourseReader } from './course-reader';
import { readMarkdown } from './read-markdown';
import { getFieldErrors, readWholeInput, YamlFile } from './yaml-file';

const TEXTS: [id: string, type: new () => object][] = [
  ['contact', Contact],
  ['services', ServicesText],
  ['terms', LegalText],
  ['privacy', LegalText],
  ['brand', BrandText],
  ['landing', LandingText],
  ['pricing', PricingText],
  ['faq', FaqText],
];

const getFilePath = (id: string, type: unknown) =>
  `site/${id}.${type === LegalText ? 'md' : 'yaml'}`;

/** By the text's id. */
export const SITE_TEXT_PATHS = new Map(TEXTS.map(([id, type]) => [id, getFilePath(id, type)]));

/** `chooseReader` gives the reader of the course that has a path, if any does. */
export async function readSiteTexts(
  chooseReader: (path: string) => CourseReader | undefined,
  shipped: CourseReader,
): Promise<PlacedResource[]> {
  const texts: PlacedResource[] = [];
  for (const [position, [id, type]] of TEXTS.entries()) {
    const path = getFilePath(id, type);
    const reader = chooseReader(path);
    if (!reader) continue;

    const value =
      type === LegalText
        ? await legalText(reader, path, shipped)
        : await fields(reader, path, type);
    if (value) texts.push({ kind: 'text', id, value, position } as PlacedResource);
  }
  return texts;
}

async function fields(reader: CourseReader, path: string, type: new () => object) {
  const yaml = await YamlFile.read(reader, reader.find(reader.root, path));
  return yaml?.input(type, yaml.fields);
}

async function legalText(reader: CourseReader, path: string, shipped: CourseReader) {
  const content = await readMarkdown(reader, { folder: reader.root, path });
  if (content === undefined) return undefined;
  try {
    readWholeInput(LegalText, { content });
  } catch (error) {
    for (const { message } of getFieldErrors(error)) reader.report(path, null, message);
    return undefined;
  }
  // A copy of the shipped text is a sample too, until it is changed.
  const original = await readMarkdown(shipped, { folder: shipped.root, path });
  return { content, sample: content === original };
}
