import type { BusinessProfile } from '@academy/api-types';
import { BUSINESS_FIELDS, BUSINESS_LABELS } from '@academy/contracts/business-labels';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { TextAreaField, TextField } from '../form/field';
import { Form, type FormValues } from '../form/form';
import { Dialog } from '../ui/dialog';
import { changeBusinessProfile } from './queries';

const FIELDS: Record<keyof BusinessProfile, { hint?: string; isLong?: boolean }> = {
  name: {},
  type: { hint: 'Such as "bicycle shop" or "bookkeeping firm".' },
  description: { hint: 'A sentence or two.', isLong: true },
  customers: { hint: 'Who buys from you, and why.', isLong: true },
  area: { hint: 'A town, a region, or "online".' },
  offer: { hint: 'With its price, if it has one.', isLong: true },
  teamSize: { hint: 'How many people, counting you.' },
  voice: { hint: 'Such as "friendly and brief, with no jargon".', isLong: true },
};

interface Props {
  profile: BusinessProfile;
  onClose: () => void;
}

export function BusinessProfileDialog({ profile, onClose }: Props) {
  const client = useQueryClient();
  const [opened] = useState(profile);

  // Only what was edited is sent, so a page that is out of date undoes nothing.
  async function save(value: FormValues) {
    const edited = BUSINESS_FIELDS.filter((field) => value(field) !== opened[field]);
    await changeBusinessProfile(
      client,
      Object.fromEntries(edited.map((field) => [field, value(field)])),
    );
    onClose();
  }

  return (
    <Dialog title="Your business" onClose={onClose}>
      <p className="mb-4 text-sm text-muted">
        This fills in the course&apos;s prompts, and opens your playbook. Leave out what you like.
      </p>
      <Form submitLabel="Save" onSubmit={save}>
        {BUSINESS_FIELDS.map((name) => {
          const { hint, isLong } = FIELDS[name];
          const Control = isLong ? TextAreaField : TextField;
          return (
            <Control
              key={name}
              name={name}
              label={BUSINESS_LABELS[name]}
              hint={hint}
              dir="auto"
              defaultValue={opened[name]}
            />
          );
        })}
      </Form>
    </Dialog>
  );
}
