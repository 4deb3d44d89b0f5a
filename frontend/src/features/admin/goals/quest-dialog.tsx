import type { ListedQuest, QuestInput } from '@academy/contracts';
import { Form, Input } from 'antd';
import { Choice, Count, DEEDS, ICONS, REQUIRED_TEXT, type DialogProps } from './fields';
import { PursuitDialog } from './pursuit-dialog';

const DIFFICULTIES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const CATEGORIES = { skill: 'Skill', engagement: 'Engagement', mastery: 'Mastery' };

/** The shipped quests have the slots up to 6, so a new one displaces none of them. */
const NEW: Partial<QuestInput> = {
  ...{ deed: 'section', targetValue: 5, xpReward: 100, gemReward: 10, slot: 7 },
  ...{ icon: 'target', difficulty: 'medium', category: 'skill' },
};

export function QuestDialog(props: DialogProps<ListedQuest>) {
  return (
    <PursuitDialog {...props} kind="quest" defaults={NEW}>
      <Form.Item name="title" label="Title" rules={REQUIRED_TEXT}>
        <Input maxLength={60} />
      </Form.Item>
      <div className="grid grid-cols-[2fr_1fr] gap-x-4 *:min-w-0">
        <Choice name="deed" label="What counts" of={DEEDS} />
        <Count name="targetValue" label="How many" />
      </div>
      <Form.Item
        name="note"
        label="Note"
        extra="The card states the goal by itself. This follows it."
      >
        <Input maxLength={200} />
      </Form.Item>
      <div className="grid grid-cols-2 gap-x-4 sm:grid-cols-3">
        <Count name="xpReward" label="XP" />
        <Count name="gemReward" label="Gems" />
        <Count name="slot" label="Slot (1 to 12)" />
        <Choice name="difficulty" label="Difficulty" of={DIFFICULTIES} />
        <Choice name="category" label="Category" of={CATEGORIES} />
        <Choice name="icon" label="Icon" of={ICONS} />
      </div>
    </PursuitDialog>
  );
}
