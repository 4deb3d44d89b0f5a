import type { Category, DIFFICULTIES, SKILLS } from '@academy/contracts';
import { Checkbox, Form, Select } from 'antd';
import { useRead } from '../../api/use-admin-mutation';
import { GOAL_LABELS, LABELS } from '../draft/module-fields';
import { NUMBER_RULES } from '../draft/numbers';
import { binder, Field, NumberField, TextField, type PartProps } from './field';

const LEVELS: typeof DIFFICULTIES = ['Beginner', 'Intermediate', 'Advanced'];
const SKILL_NAMES: typeof SKILLS = [
  'AI Fundamentals',
  'Business Applications',
  'AI Tools',
  'Implementation',
  'ROI & Metrics',
];

const named = (names: readonly string[]) => names.map((name) => ({ value: name, label: name }));
const CHOICES = {
  difficulty: named(LEVELS),
  status: [
    { value: 'published', label: 'Published' },
    { value: 'draft', label: 'Draft, hidden from learners' },
  ],
  goals: Object.entries(GOAL_LABELS).map(([value, label]) => ({ value, label })),
  skills: named(SKILL_NAMES),
};

export function DetailsFields(props: PartProps) {
  const { value: draft, change } = props;
  const categories = useRead<Category[]>('categories').data ?? [];
  const choices = { ...CHOICES, category: named(categories.map(({ name }) => name)) };
  const bound = binder(props);
  const field = <Key extends keyof typeof LABELS>(key: Key) => ({
    label: LABELS[key],
    ...bound(key),
  });

  const sectionMinutes = draft.sections
    .map(({ estimatedMinutes }) => estimatedMinutes)
    .filter((minutes) => typeof minutes === 'number')
    .reduce((sum, minutes) => sum + minutes, 0);

  function choice(key: keyof typeof choices, hint?: string) {
    const { label, problem, value, onChange } = field(key);
    const mode = Array.isArray(value) ? 'multiple' : undefined;
    return (
      <Field label={label} problem={problem} hint={hint}>
        {(id) => (
          <Select
            id={id}
            mode={mode}
            showSearch={false}
            options={choices[key]}
            value={value}
            onChange={onChange}
          />
        )}
      </Field>
    );
  }

  return (
    <>
      <TextField {...field('title')} />
      <TextField {...field('description')} rows={2} />
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-3">
        {choice('category')}
        {choice('difficulty')}
        {choice('status')}
        <NumberField
          {...field('estimatedMinutes')}
          rule={NUMBER_RULES.estimatedMinutes}
          hint={`The sections add up to ${sectionMinutes}.`}
        />
        <NumberField
          {...field('moduleNumber')}
          rule={NUMBER_RULES.moduleNumber}
          hint="Sets its place in the course."
        />
      </div>
      <Form.Item>
        <Checkbox
          checked={draft.preview}
          onChange={({ target }) => {
            change({ preview: target.checked });
          }}
        >
          {LABELS.preview}: open to anyone who is signed in
        </Checkbox>
      </Form.Item>
      <TextField
        {...field('objectives')}
        rows={2}
        hint="One on each line."
        value={draft.objectives.join('\n')}
        onChange={(text) => {
          change({ objectives: text === '' ? [] : text.split('\n') });
        }}
      />
      <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
        {choice('goals', 'It is recommended to learners with these goals.')}
        {choice('skills', 'It is recommended to learners who are weak in these.')}
      </div>
    </>
  );
}
