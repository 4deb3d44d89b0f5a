import type { ProfileChange, User } from '@academy/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { NameFields } from '../../shared/account/fields';
import { setUser } from '../../shared/account/user';
import { api } from '../../shared/api/client';
import { refreshStats } from '../../shared/course/queries';
import { SelectField } from '../../shared/form/field';
import { Form, type FormValues } from '../../shared/form/form';
import { deviceTimeZone } from '../../shared/lib/time-zone';
import { Panel } from '../../shared/ui/panel';
import { showToast } from '../../shared/ui/toasts';

/** The browser's list leaves out UTC and aliases, and the account may have either. */
const timeZonesWith = (current: string) =>
  [...new Set([current, deviceTimeZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

export function DetailsPanel({ user }: { user: User }) {
  const client = useQueryClient();

  async function save(value: FormValues) {
    const change: ProfileChange = {
      firstName: value('firstName'),
      lastName: value('lastName') || null,
      timeZone: value('timeZone'),
    };
    setUser(client, await api.patch<User>('/api/profile', change));
    // Another time zone can mean another today.
    void refreshStats(client);
    showToast({ title: 'Profile saved' });
  }

  return (
    <Panel title="About you">
      <Form inline submitLabel="Save changes" onSubmit={save}>
        <NameFields user={user} />
        <SelectField
          name="timeZone"
          label="Time zone"
          hint="Your streak counts days in this time zone."
          defaultValue={user.timeZone}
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
