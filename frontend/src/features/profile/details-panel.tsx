import type { ProfileChange, User } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { NameFields } from '../../shared/account/fields';
import { updateProfile } from '../../shared/account/queries';
import { refreshStats } from '../../shared/course/queries';
import { SelectField } from '../../shared/form/field';
import { Form } from '../../shared/form/form';
import { deviceTimeZone } from '../../shared/lib/time-zone';
import { Panel } from '../../shared/ui/panel';
import { showToast } from '../../shared/ui/toasts';

/** The browser's list leaves out UTC and aliases, and the account may have either. */
const timeZonesWith = (current: string) =>
  [...new Set([current, deviceTimeZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

export function DetailsPanel({ user }: { user: User }) {
  const client = useQueryClient();
  // Only edited fields are sent. The others follow the account, which another tab may change.
  const [edits, setEdits] = useState<Partial<Record<keyof ProfileChange, string>>>({});

  const bind = (name: keyof ProfileChange) => ({
    value: edits[name] ?? user[name] ?? '',
    onChange({ target: { value } }: { target: { value: string } }) {
      setEdits((others) => ({ ...others, [name]: value }));
    },
  });

  async function save() {
    const change: ProfileChange = edits.lastName === '' ? { ...edits, lastName: null } : edits;
    await updateProfile(client, change);
    setEdits((latest) => (latest === edits ? {} : latest));
    // Another time zone can excuse a day of the streak.
    void refreshStats(client);
    showToast({ title: 'Profile saved' });
  }

  return (
    <Panel title="About you">
      <Form inline submitLabel="Save changes" onSubmit={save}>
        <NameFields bind={bind} />
        <SelectField
          name="timeZone"
          label="Time zone"
          hint="Your streak counts days in this time zone. A change applies once today is over."
          {...bind('timeZone')}
        >
          {timeZonesWith(user.timeZone).map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
        </SelectField>
      </Form>
    </Panel>
  );
}
