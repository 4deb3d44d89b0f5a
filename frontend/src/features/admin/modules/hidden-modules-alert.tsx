import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { joinNames } from '../ui/join-names';
import { hiddenModulesQuery, type ListedModule } from './queries';

/** `progress` hears of a change to a module a moment after the save. */
const POLL_MS = 5000;

interface Props {
  courseId: string;
  modules?: ListedModule[];
}

/** Tells the admin that drafts which learners once had are holding up certificates. */
export function HiddenModulesAlert({ courseId, modules = [] }: Props) {
  const drafts = modules.filter(({ status }) => status === 'draft');
  const refetchInterval = drafts.length > 0 && POLL_MS;
  const hiddenIds = useQuery({ ...hiddenModulesQuery(courseId), refetchInterval }).data?.moduleIds;
  const hidden = drafts.filter(({ id }) => hiddenIds?.includes(id));
  if (hidden.length === 0) return null;

  const names = joinNames(hidden.map(({ title }) => `“${title}”`));

  return (
    <Alert
      showIcon
      type="info"
      title={`Certificates are waiting for ${names}.`}
      description="A module that was published stays part of the course while it is a draft. Publish it again, or delete it if it is gone for good."
    />
  );
}
