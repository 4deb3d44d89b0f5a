import type { ChallengeTerms, ListedChallenge } from '@academy/api-types';
import { Button, Form, Input } from 'antd';
import { Plus, X } from 'lucide-react';
import { EditDialog, type EditDialogProps } from '../editing/edit-dialog';
import { REQUIRED_TEXT } from '../forms/rules';
import { ACTIVITY_LABELS, CountItem, ICON_LABELS, KeptTermsNote, SelectItem } from './fields';
import { challengeCollection } from './queries';

const MAX_TARGETS = 4;

const DEFAULTS: Partial<ChallengeTerms> = {
  icon: 'trophy',
  duration: 7,
  minLevel: 1,
  xpMultiplier: 2,
  gemReward: 15,
  targets: [{ deed: 'section', count: 5 }],
};

export function ChallengeDialog(props: EditDialogProps<ListedChallenge>) {
  return (
    <EditDialog {...props} collection={challengeCollection} noun="Challenge" defaults={DEFAULTS}>
      {props.item && <KeptTermsNote />}
      <Form.Item name="name" label="Name" rules={REQUIRED_TEXT}>
        <Input maxLength={60} />
      </Form.Item>
      <Form.Item name="description" label="Description" rules={REQUIRED_TEXT}>
        <Input maxLength={200} />
      </Form.Item>
      <Targets />
      <div className="grid grid-cols-2 gap-x-4 sm:grid-cols-3">
        <CountItem name="duration" label="Days" />
        <CountItem name="minLevel" label="From level" />
        <SelectItem name="icon" label="Icon" labels={ICON_LABELS} />
        <CountItem name="xpMultiplier" label="XP multiplier" />
        <CountItem name="gemReward" label="Gems" />
      </div>
    </EditDialog>
  );
}

function Targets() {
  return (
    <Form.List name="targets">
      {(rows, { add, remove }) => (
        <div className="mb-6">
          {rows.map(({ key, name }) => (
            <div key={key} className="grid grid-cols-[2fr_1fr_auto] gap-x-2 *:min-w-0">
              <SelectItem
                name={[name, 'deed']}
                label={`Requirement ${name + 1}`}
                labels={ACTIVITY_LABELS}
              />
              <CountItem name={[name, 'count']} label="How many" />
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
            disabled={rows.length >= MAX_TARGETS}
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
