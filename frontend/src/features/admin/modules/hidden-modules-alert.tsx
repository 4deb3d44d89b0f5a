import type { ListedModule } from '@academy/contracts';
import { Alert } from 'antd';
import { useRead } from '../api/use-admin-mutation';

/** `progress` hears of a change to a module a moment after the save. */
const POLL_MS = 5000;

const LIST = new Intl.ListFormat('en');
const MOST_NAMED = 3;

/** Tells the admin that drafts which learners once had are holding up certificates. */
export function HiddenModulesAlert({ modules = [] }: { modules?: ListedModule[] }) {
  const drafts = modules.filter(({ status }) => status === 'draft');
  const poll = drafts.length > 0 ? POLL_MS : undefined;
  const hiddenIds = useRead<{ moduleIds: string[] }>('hidden-modules', {}, poll).data?.moduleIds;
  const hidden = drafts.filter(({ id }) => hiddenIds?.includes(id));
  if (hidden.length === 0) return null;

  const names = hidden.slice(0, MOST_NAMED).map(({ title }) => `“${title}”`);
  if (hidden.length > MOST_NAMED) names.push(`${hidden.length - MOST_NAMED} more`);

  return (
    <Alert
      showIcon
      type="info"
      title={`Certificates are waiting for ${LIST.format(names)}.`}
      description="A module that was published stays part of the course while it is a draft. Publish it again, or delete it if it is gone for good."
    />
  );
}
