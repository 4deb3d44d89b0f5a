import type { JsonSchema } from '@academy/contracts';
import { isDeepStrictEqual } from 'node:util';

/**
 * What would trip a reader who relies on the published schemas. They may gain entries, and an object
 * may gain fields: optional ones, as past events lack them. Comments aside, all else is a break.
 */
export function findBreakingChanges(
  published: Record<string, JsonSchema>,
  next: Record<string, JsonSchema | undefined>,
  parent = '',
): string[] {
  return Object.entries(published).flatMap(([name, before]) => {
    const after = next[name];
    return after ? compareSchemas(before, after, parent + name) : `${parent}${name} is gone`;
  });
}

const COMPARED_APART = ['description', 'properties', 'required', 'items'];

function compareSchemas(before: JsonSchema, after: JsonSchema, path: string): string[] {
  const changed = Object.keys({ ...before, ...after }).filter(
    (keyword) =>
      !COMPARED_APART.includes(keyword) && !isDeepStrictEqual(before[keyword], after[keyword]),
  );
  const nowOptional = (before.required ?? []).filter(
    (name) => after.properties?.[name] && !after.required?.includes(name),
  );
  const nowRequired = (after.required ?? []).filter((name) => !before.required?.includes(name));

  return [
    ...changed.map((keyword) => `${path} has another ${keyword}`),
    ...nowOptional.map((name) => `${path}/${name} may be missing`),
    ...nowRequired.map((name) => `${path}/${name} is missing from past events`),
    ...findBreakingChanges(listChildren(before), listChildren(after), `${path}/`),
  ];
}

const listChildren = ({ properties, items }: JsonSchema): Record<string, JsonSchema> =>
  items ? { items: items as JsonSchema } : (properties ?? {});
