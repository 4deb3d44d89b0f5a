import type { GoalKind } from '@academy/contracts';
import { Button } from 'antd';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { useConfirm } from '../ui/use-confirm';

interface Props {
  kind: GoalKind;
  id: string;
  name: string;
  retired: boolean;
}

export function Retirement({ kind, id, name, retired }: Props) {
  const confirm = useConfirm();
  const path = adminPath(`${kind}s/${id}/retirement`);
  const retire = useWrite(() => api.put(path), { done: `${name} is retired` });
  const restore = useWrite(() => api.delete(path), { done: `${name} is back` });
  const action = retired ? 'Bring back' : 'Retire';

  const ask = () => {
    confirm(
      {
        title: `Retire ${name}?`,
        content:
          'Learners who have begun it can finish it. Nobody else is offered it until you bring it back.',
        okText: 'Retire',
        danger: false,
      },
      () => retire.mutateAsync(),
    );
  };

  return (
    <Button
      size="small"
      aria-label={`${action} ${name}`}
      loading={retire.isPending || restore.isPending}
      onClick={() => {
        if (retired) restore.mutate();
        else ask();
      }}
    >
      {action}
    </Button>
  );
}
