import { Button } from 'antd';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { useConfirm } from '../ui/use-confirm';

interface Props {
  /** What to discard, below `/api/admin/system`. */
  path: string;
  question: string;
  children: string;
}

export function DiscardButton({ path, question, children }: Props) {
  const confirm = useConfirm();
  const discard = useWrite(() => api.delete(adminPath(`system/${path}`)), { done: 'Discarded' });
  return (
    <Button
      danger
      onClick={() => {
        const content = 'What is discarded cannot be retried.';
        confirm({ title: question, content, okText: 'Discard' }, () => discard.mutateAsync());
      }}
    >
      {children}
    </Button>
  );
}
