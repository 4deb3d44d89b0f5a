import type { UseQueryResult } from '@tanstack/react-query';
import { Spin } from 'antd';
import type { ReactNode } from 'react';
import { Read } from '../ui/query-result';
import { WideDialog } from '../ui/full-page-dialog';

interface Props<Data> {
  load: UseQueryResult<Data>;
  what: string;
  /** Of the dialog that says so, if the data cannot be read. */
  title: string;
  onClose: () => void;
  children: (data: Data) => ReactNode;
}

/** Stands in for a dialog until the data that it opens on has been read. */
export function OpeningDialog<Data>({ load, what, children, ...dialog }: Props<Data>) {
  if (load.data) return children(load.data);
  if (!load.error) return <Spin fullscreen delay={200} />;
  return (
    <WideDialog {...dialog}>
      <Read load={load} what={what}>
        {children}
      </Read>
    </WideDialog>
  );
}
