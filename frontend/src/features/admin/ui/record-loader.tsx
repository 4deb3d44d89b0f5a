import { Fragment, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Loadable } from '../../../shared/api/combine-queries';
import { hasCode } from '../../../shared/api/errors';
import { isNotFound, NotFound } from './not-found';
import { NotPermittedPage } from './not-permitted';
import { Page, type ParentPage } from './page';
import { QueryResult } from './query-result';

interface Props<Data> {
  /** Its data is null if there is no such record. */
  load: Loadable<Data | null>;
  /** What the record is, with a capital. */
  noun: string;
  parent: ParentPage;
  /** Tells this record from others of its kind, if it has several addresses. */
  recordKey?: string;
  /** Makes the record's `Page`. */
  children: (record: Data) => ReactNode;
}

/** Stands in for a record's page while the record loads, cannot be loaded or does not exist. */
export function RecordLoader<Data>({ load, noun, parent, recordKey, children }: Props<Data>) {
  const { pathname } = useLocation();
  const name = noun.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());

  if (hasCode(load.error, 'admin_required')) return <NotPermittedPage />;
  if (load.data === null || isNotFound(load.error)) {
    return (
      <Page title={`${noun} not found`} parent={parent}>
        <NotFound text={`There is no such ${name}. The address may be wrong or out of date.`} />
      </Page>
    );
  }
  if (load.data === undefined) {
    return (
      <Page title={noun} parent={parent}>
        <QueryResult load={load} what={`this ${name}`}>
          {() => null}
        </QueryResult>
      </Page>
    );
  }
  // Or a link to another record of the kind would keep this one's state.
  return <Fragment key={recordKey ?? pathname}>{children(load.data)}</Fragment>;
}
