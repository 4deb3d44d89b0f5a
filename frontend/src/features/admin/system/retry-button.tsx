import { Button } from 'antd';
import { RotateCw } from 'lucide-react';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';

interface Props {
  /** What to retry, below `/api/admin/system`. */
  path: string;
  done: string;
  children: string;
}

export function RetryButton({ path, done, children }: Props) {
  const retry = useWrite(() => api.post(adminPath(`system/${path}/retry`)), { done });
  return (
    <Button
      icon={<RotateCw size={14} />}
      loading={retry.isPending}
      onClick={() => {
        retry.mutate();
      }}
    >
      {children}
    </Button>
  );
}
