import { useQuery } from '@tanstack/react-query';
import { Segmented } from 'antd';
import { useState } from 'react';
import { combineQueries } from '../../../../shared/api/combine-queries';
import { ActionButton } from '../../ui/action-button';
import { QueryResult } from '../../ui/query-result';
import { toDraft } from '../draft/draft';
import { restoreVersion, versionQuery } from '../queries';
import { Differences } from './differences';

interface Props {
  moduleId: string;
  number: number;
  /** Not always one less: a deletion takes a number too. */
  previous?: number;
  newest: number;
  onRestored: () => void;
}

/** What one version changed, or what restoring it would. */
export function VersionChanges({ moduleId, number, previous, newest, onRestored }: Props) {
  const views: { value: number; label: string }[] = [];
  if (number < newest) views.push({ value: newest, label: 'If restored' });
  if (previous) views.push({ value: previous, label: 'What it changed' });

  const [against, setAgainst] = useState(views[0]?.value ?? number);
  const pair = combineQueries(
    useQuery(versionQuery(moduleId, against)),
    useQuery(versionQuery(moduleId, number)),
    (other, own) => {
      // A restore leaves these as they are.
      const { status, chapter, moduleNumber, preview } = against > number ? other : own;
      return {
        before: toDraft(other),
        after: toDraft({ ...own, status, chapter, moduleNumber, preview }),
      };
    },
  );

  if (views.length === 0)
    return <div className="mt-4 text-muted">Each save adds a version here.</div>;
  return (
    <section aria-label={`Changes of version ${number}`} className="mt-4 grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Segmented aria-label="Comparison" options={views} value={against} onChange={setAgainst} />
        {number < newest && (
          <ActionButton
            type="primary"
            action={() => restoreVersion(moduleId, number, { version: newest })}
            confirmation={{
              title: `Restore version ${number}?`,
              content:
                'It is saved as a new version. The module keeps its status, its place in the course and whether it is free.',
              okText: 'Restore',
              danger: false,
            }}
            successMessage={`Version ${number} restored successfully`}
            onSuccess={onRestored}
          >
            Restore version {number}
          </ActionButton>
        )}
      </div>
      <QueryResult load={pair} what="this version">
        {(drafts) => <Differences {...drafts} />}
      </QueryResult>
    </section>
  );
}
