import type { QuestInput } from '@academy/api-types';
import { Form, Select, type FormItemProps } from 'antd';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { NumberItem } from '../forms/number-input';
import { toOptions } from '../ui/options';

export const ACTIVITY_LABELS: Record<QuestInput['deed'], string> = {
  section: 'Sections finished',
  quiz: 'New quizzes passed',
  'perfect-quiz': 'New quizzes at 100%',
  module: 'Modules completed',
  'study-day': 'Days of study',
  'focus-day': 'Days with 15 minutes',
  'review-day': 'Daily reviews finished',
};

export const ICON_LABELS: Record<QuestInput['icon'], string> = {
  target: 'Target',
  book: 'Book',
  brain: 'Brain',
  clock: 'Clock',
  trophy: 'Trophy',
  star: 'Star',
  zap: 'Lightning',
  sparkles: 'Sparkles',
};

export function SelectItem({
  labels,
  ...item
}: FormItemProps & { labels: Record<string, string> }) {
  return (
    <Form.Item {...item} rules={[{ required: true }]}>
      <Select virtual={false} options={toOptions(labels)} />
    </Form.Item>
  );
}

const GOAL: NumberRule = { kind: 'count', min: 1, max: 1000 };

/** Some limits depend on the course. The server knows those, and says them at the field. */
const RULES = {
  targetValue: GOAL,
  count: GOAL,
  xpReward: { kind: 'count', min: 1, max: 1000 },
  gemReward: { kind: 'count', min: 0, max: 200 },
  slot: { kind: 'count', min: 1, max: 12 },
  duration: { kind: 'count', min: 1, max: 90 },
  minLevel: { kind: 'count', min: 1, max: 20 },
  xpMultiplier: { kind: 'decimal', min: 1.1, max: 5, decimals: 1 },
} satisfies Record<string, NumberRule>;

type CountName = keyof typeof RULES;

export function CountItem({
  name,
  label,
}: {
  name: CountName | [number, CountName];
  label: string;
}) {
  return (
    <NumberItem name={name} label={label} rule={RULES[Array.isArray(name) ? name[1] : name]} />
  );
}

export function KeptTermsNote() {
  return (
    <p className="mb-4 text-muted">Learners who have begun it keep the terms that they began on.</p>
  );
}
