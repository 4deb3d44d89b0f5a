import { Spin } from 'antd';
import type { ReactNode } from 'react';
import type { Loadable } from '../../../shared/api/combine-queries';
import { FullPageDialog } from '../ui/full-page-dialog';
import { isNotFound, NotFound } from '../ui/not-found';
import { QueryResult } from '../ui/query-result';

interface Props<Data> {
  load: Loadable<Data>;
  what: string;
  /** Of the dialog that says so, if the data cannot be read. */
  title: string;
  onClose: () => void;
  children: (data: Data) => ReactNode;
}

/** Stands in for a module's dialog until the data that it opens on has been read. */
export function DialogLoader<Data>({ load, what, children, ...dialog }: Props<Data>) {
  if (load.data) return children(load.data);
  if (!load.error) return <Spin fullscreen delay={200} />;
  return (
    <FullPageDialog {...dialog}>
      {isNotFound(load.error) ? (
        <NotFound text="There is no such module. The address may be wrong or out of date." />
      ) : (
        <QueryResult load={load} what={what}>
          {children}
        </QueryResult>
      )}
    </FullPageDialog>
  );
}
