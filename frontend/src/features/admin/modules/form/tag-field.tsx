import type { MAX_GOALS, MAX_SKILLS } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import { use } from 'react';
import { coursesQuery } from '../../courses/queries';
import { SelectField } from './controls';
import type { ControlProps } from './field';
import { ModuleCourseContext } from './module-course';

const MAX_TAGS: { goals: typeof MAX_GOALS; skills: typeof MAX_SKILLS } = { goals: 20, skills: 20 };

/** Chooses among the goals or skills of the module's course, and is not shown if that has none. */
export function TagField({
  kind,
  value,
  onChange,
  ...field
}: ControlProps<string[]> & { kind: 'goals' | 'skills' }) {
  const courseId = use(ModuleCourseContext);
  const course = useQuery(coursesQuery).data?.find(({ id }) => id === courseId);
  const options = (course?.[kind] ?? []).map((tag) => ({
    value: tag.id,
    label: 'name' in tag ? tag.name : tag.label,
  }));
  if (options.length === 0) return null;

  const isOffered = (tag: string) => options.some((option) => option.value === tag);
  // These count again if their goal or skill comes back, or the module does.
  const dormant = value.filter((tag) => !isOffered(tag));

  return (
    <SelectField
      {...field}
      options={options}
      value={value.filter(isOffered)}
      onChange={(chosen) => {
        onChange([...chosen, ...dormant].slice(0, MAX_TAGS[kind]));
      }}
    />
  );
}
