import type { ChallengeTerms, ListedChallenge } from '@academy/contracts';
import { Button, Form, Input } from 'antd';
import { Plus, X } from 'lucide-react';
import { Choice, Count, DEEDS, ICONS, REQUIRED_TEXT, type DialogProps } from './fields';
import { PursuitDialog } from './pursuit-dialog';

const MOST_TARGETS = 4;

const NEW: Partial<ChallengeTerms> = {
  ...{ icon: 'trophy', duration: 7, minLevel: 1, xpMultiplier: 2, gemReward: 15 },
  targets: [{ deed: 'section', count: 5 }],
};

export function ChallengeDialog(props: DialogProps<ListedChallenge>) {
  return (
    <PursuitDialog {...props} kind="challenge" defaults={NEW}>
      <Form.Item name="name" label="Name" rules={REQUIRED_TEXT}>
        <Input maxLength={60} />
      </Form.Item>
      <Form.Item name="description" label="Description" rules={REQUIRED_TEXT}>
        <Input maxLength={200} />
      </Form.Item>
      <Targets />
      <div className="grid grid-cols-2 gap-x-4 sm:grid-cols-3">
        <Count name="duration" label="Days" />
        <Count name="minLevel" label="From level" />
        <Choice name="icon" label="Icon" of={ICONS} />
        <Count name="xpMultiplier" label="XP multiplier" />
        <Count name="gemReward" label="Gems" />
      </div>
    </PursuitDialog>
  );
}

function Targets() {
  return (
    <Form.List name="targets">
      {(rows, { add, remove }) => (
        <div className="mb-6">
          {rows.map(({ key, name }) => (
            <div key={key} className="grid grid-cols-[2fr_1fr_auto] gap-x-2 *:min-w-0">
              <Choice name={[name, 'deed']} label={`Requirement ${name + 1}`} of={DEEDS} />
              <Count name={[name, 'count']} label="How many" />
              <div className="pt-7.5">
                <Button
                  type="text"
                  aria-label={`Remove requirement ${name + 1}`}
                  icon={<X className="size-4" />}
                  disabled={rows.length === 1}
                  onClick={() => {
                    remove(name);
                  }}
                />
              </div>
            </div>
          ))}
          <Button
            icon={<Plus className="size-4" />}
            disabled={rows.length >= MOST_TARGETS}
            onClick={() => {
              add({ count: 1 });
            }}
          >
            Add a requirement
          </Button>
        </div>
      )}
    </Form.List>
  );
}
