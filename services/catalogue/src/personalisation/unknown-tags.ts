import { invalid, type CourseTags, type FieldErrors, type ModuleTags } from '@academy/contracts';

const KINDS = ['goals', 'skills'] as const;

/** What is wrong, if one of the tags is not the id of any of the course's own. */
export function findUnknownTag(
  tags: string[],
  known: { id: string }[],
  kind: keyof CourseTags,
): string | undefined {
  const ids = known.map(({ id }) => id);
  if (tags.every((tag) => ids.includes(tag))) return undefined;
  return ids.length > 0 ? `Must be one of ${ids.join(', ')}` : `The course has no ${kind}`;
}

/** A tag that the module has already passes, so that what was read can always be saved again. */
export function findTagProblems(
  tags: Partial<ModuleTags>,
  course: CourseTags,
  before?: ModuleTags,
): FieldErrors {
  const problems: FieldErrors = {};
  for (const kind of KINDS) {
    const added = (tags[kind] ?? []).filter((tag) => !before?.[kind].includes(tag));
    const problem = findUnknownTag(added, course[kind], kind);
    if (problem) problems[kind] = problem;
  }
  return problems;
}

export function refuseUnknownTags(
  tags: Partial<ModuleTags>,
  course: CourseTags,
  before?: ModuleTags,
): void {
  const problems = findTagProblems(tags, course, before);
  if (Object.keys(problems).length > 0) throw invalid(problems);
}
