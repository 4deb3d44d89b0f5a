import type { ComponentProps } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { readLocationState } from '../../../shared/lib/location-state';

/** A link to a record's page. It takes the list's filters and page along, for the way back. */
export function RecordLink(props: Omit<ComponentProps<typeof Link>, 'state'>) {
  const { pathname, search } = useLocation();
  return <Link {...props} state={{ listPath: pathname, listSearch: search }} />;
}

/** The address of a list, as it was when a `RecordLink` on it was followed. */
export function useListAddress(listPath: string): string {
  const location = useLocation();
  const isFromList = readLocationState(location, 'listPath') === listPath;
  return isFromList ? listPath + (readLocationState(location, 'listSearch') ?? '') : listPath;
}
