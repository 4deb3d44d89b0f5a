import type { ListedQuest, QuestInput } from '@academy/api-types';
import { Form, Input } from 'antd';
import { EditDialog, type EditDialogProps } from '../editing/edit-dialog';
import { REQUIRED_TEXT } from '../forms/rules';
import { ACTIVITY_LABELS, CountItem, ICON_LABELS, KeptTermsNote, SelectItem } from './fields';
import { questCollection } from './queries';

const DIFFICULTIES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const CATEGORIES = { skill: 'Skill', engagement: 'Engagement', mastery: 'Mastery' };

/** The shipped quests have the slots up to 6, so a new one displaces none of them. */
const DEFAULTS: Partial<QuestInput> = {
  deed: 'section',
  targetValue: 5,
  xpReward: 100,
  gemReward: 10,
  slot: 7,
  icon: 'target',
  difficulty: 'medium',
  category: 'skill',
};

export function QuestDialog(props: EditDialogProps<ListedQuest>) {
  return (
    <EditDialog {...props} collection={questCollection} noun="Quest" defaults={DEFAULTS}>
      {props.item && <KeptTermsNote />}
      <Form.Item name="title" label="Title" rules={REQUIRED_TEXT}>
        <Input maxLength={60} />
      </Form.Item>
      <div className="grid grid-cols-[2fr_1fr] gap-x-4 *:min-w-0">
        <SelectItem name="deed" label="What counts" labels={ACTIVITY_LABELS} />
        <CountItem name="targetValue" label="How many" />
      </div>
      <Form.Item
        name="note"
        label="Note"
        extra="The card states the goal by itself. This follows it."
      >
        <Input maxLength={200} />
      </Form.Item>
      <div className="grid grid-cols-2 gap-x-4 sm:grid-cols-3">
        <CountItem name="xpReward" label="XP" />
        <CountItem name="gemReward" label="Gems" />
        <CountItem name="slot" label="Slot (1 to 12)" />
        <SelectItem name="difficulty" label="Difficulty" labels={DIFFICULTIES} />
        <SelectItem name="category" label="Category" labels={CATEGORIES} />
        <SelectItem name="icon" label="Icon" labels={ICON_LABELS} />
      </div>
    </EditDialog>
  );
}
