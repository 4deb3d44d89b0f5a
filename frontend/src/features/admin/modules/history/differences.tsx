import { diffWordsWithSpace } from 'diff';
import { useMemo } from 'react';
import { listChanges, type Change } from '../draft/changes';
import type { Draft } from '../draft/draft';

/** Characters of unchanged text that are shown beside a change. */
const CONTEXT = 100;
/** Past this many edits a text was rewritten, and comparing words would only be slow. */
const MAX_EDITS = 600;

export function Differences({ before, after }: { before: Draft; after: Draft }) {
  const changes = listChanges(before, after);
  if (changes.length === 0) return <div className="text-muted">There are no differences.</div>;

  return (
    <div className="grid grid-cols-1 gap-3">
      {changes.map((change, index) => (
        <div key={index} className="rounded-control border bg-surface">
          <div className="truncate border-b px-3 py-1.5 font-medium">{change.label}</div>
          <div className="px-3 py-2 wrap-anywhere whitespace-pre-wrap">
            <Words {...change} />
          </div>
        </div>
      ))}
    </div>
  );
}

function Words({ before, after }: Change) {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  );

  return parts.map(({ value, added, removed }, index) => {
    if (added)
      return (
        <ins key={index} className="bg-success-soft text-success underline">
          {value}
        </ins>
      );
    if (removed)
      return (
        <del key={index} className="bg-danger-soft text-danger">
          {value}
        </del>
      );
    return value.length > 3 * CONTEXT
      ? `${value.slice(0, CONTEXT)} […] ${value.slice(-CONTEXT)}`
      : value;
  });
}
