import type { LaunchCheck } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, CircleDashed, CircleQuestionMark } from 'lucide-react';
import { Link } from 'react-router-dom';
import { plural } from '../../../shared/lib/format';
import { QueryResult } from '../ui/query-result';
import { launchChecklistQuery } from './queries';
import { TestMailForm } from './test-mail-form';

const STATUSES = {
  todo: { label: 'To do', Icon: CircleAlert, color: 'text-warning' },
  unknown: { label: 'Unknown', Icon: CircleQuestionMark, color: 'text-danger' },
  optional: { label: 'Optional', Icon: CircleDashed, color: 'text-muted' },
  done: { label: 'Done', Icon: CircleCheck, color: 'text-success' },
};

function summarize(checks: LaunchCheck[]): string {
  const left = checks.filter(({ status }) => status === 'todo').length;
  if (left > 0) return `${plural(left, 'thing')} to do before you launch.`;
  return checks.some(({ status }) => status === 'unknown')
    ? 'Some things could not be checked just now.'
    : 'The academy is ready to launch.';
}

export function LaunchChecklist() {
  const load = useQuery(launchChecklistQuery);

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-8">
      <section>
        <h3 className="text-lg">Launch checklist</h3>
        <QueryResult load={load} what="the checklist">
          {(checks) => (
            <>
              <p className="mt-1 mb-5 text-muted">
                {summarize(checks)} Names in capitals are settings in the server’s .env file.
              </p>
              <ul className="card divide-y">
                {checks.map((check) => (
                  <ChecklistItem key={check.id} {...check} />
                ))}
              </ul>
            </>
          )}
        </QueryResult>
      </section>
      <TestMailForm />
    </div>
  );
}

function ChecklistItem({ title, status, detail, fix, page }: LaunchCheck) {
  const { label, Icon, color } = STATUSES[status];

  return (
    <li className="flex gap-3 p-4">
      <Icon className={`mt-0.5 size-5 shrink-0 ${color}`} />
      <div className="min-w-0 grow">
        <div className="flex items-baseline justify-between gap-3">
          <h4 className="text-base">{title}</h4>
          <span className={`shrink-0 text-xs font-semibold ${color}`}>{label}</span>
        </div>
        <p className="text-muted">{detail}</p>
        {fix && (
          <p className="mt-1">
            {fix}{' '}
            {page && (
              <Link to={page} aria-label={`Edit: ${title}`}>
                Edit
              </Link>
            )}
          </p>
        )}
      </div>
    </li>
  );
}
