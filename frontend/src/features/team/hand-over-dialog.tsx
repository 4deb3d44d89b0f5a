import type { Team } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { nameBesideAddress } from '../../shared/account/names';
import { useUser } from '../../shared/account/user';
import { EMAIL_INPUT } from '../../shared/form/email-input';
import { SelectField, TextField } from '../../shared/form/field';
import { Form, type FormValues } from '../../shared/form/form';
import { refreshBilling } from '../../shared/orders/queries';
import { Dialog } from '../../shared/ui/dialog';
import { showToast } from '../../shared/ui/toasts';
import { changeManager } from './queries';

export function HandOverDialog({ team, onClose }: { team: Team; onClose: () => void }) {
  const client = useQueryClient();
  const user = useUser();
  const members = team.seats
    .filter(({ holderId }) => holderId !== user.id)
    .map(({ member }) => member)
    .filter((member) => member !== null);
  const [chosen, setChosen] = useState(members[0]?.email ?? '');

  async function handOver(value: FormValues) {
    const email = chosen || value('email').trim();
    await changeManager(team.orderId, email);
    showToast({ title: 'Team handed over', description: `${email} manages it.` });
    await refreshBilling(client);
    onClose();
  }

  return (
    <Dialog title="Hand over this team" onClose={onClose}>
      <p className="mb-4 text-sm text-muted">
        The new manager gives out the seats and sees everyone’s progress, in your place. You keep
        your own seat, receipts and refunds.
      </p>
      <Form submitLabel="Hand over the team" onSubmit={handOver}>
        {members.length > 0 && (
          <SelectField
            name="member"
            label="New manager"
            value={chosen}
            onChange={({ target }) => {
              setChosen(target.value);
            }}
          >
            {members.map((member) => (
              <option key={member.email} value={member.email}>
                {nameBesideAddress(member)} ({member.email})
              </option>
            ))}
            <option value="">Someone else</option>
          </SelectField>
        )}
        {chosen === '' && (
          <TextField
            name="email"
            label="Their e-mail address"
            hint="They need an account with this address verified, but no seat."
            {...EMAIL_INPUT}
            autoComplete="off"
            required
          />
        )}
      </Form>
    </Dialog>
  );
}
