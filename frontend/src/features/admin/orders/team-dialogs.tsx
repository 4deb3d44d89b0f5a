import type { EmailAddress, SeatAddition } from '@academy/api-types';
import { Form } from 'antd';
import { useAdminMutation } from '../api/use-admin-mutation';
import { EmailItem } from '../forms/email-item';
import { FormDialog } from '../forms/form-dialog';
import { NumberItem } from '../forms/number-input';
import { addSeats, changeTeamManager } from './queries';

interface Props {
  teamId: string;
  onClosed: () => void;
}

const SEATS = { kind: 'count', min: 1, max: 100 } as const;

export function ManagerDialog({ teamId, onClosed }: Props) {
  const [form] = Form.useForm<EmailAddress>();
  const handOver = useAdminMutation((values: EmailAddress) => changeTeamManager(teamId, values), {
    successMessage: 'Team handed over',
    form,
  });

  return (
    <FormDialog
      title="Hand over this team"
      okText="Hand over"
      mutation={handOver}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        The account with this address gives out the seats and sees the members’ progress. It needs
        no seat. Receipts and refunds stay with whoever paid.
      </p>
      <EmailItem />
    </FormDialog>
  );
}

export function AddSeatsDialog({ teamId, onClosed }: Props) {
  const [form] = Form.useForm<SeatAddition>();
  const add = useAdminMutation((values: SeatAddition) => addSeats(teamId, values), {
    successMessage: 'Seats added',
    form,
  });

  return (
    <FormDialog
      title="Add seats"
      okText="Add free of charge"
      mutation={add}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        This makes a free order in the manager’s name, for seats that are a gift or were paid for
        elsewhere. Managers buy seats on their team page.
      </p>
      <NumberItem name="seats" label="Seats" rule={SEATS} />
    </FormDialog>
  );
}
