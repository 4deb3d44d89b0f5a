import { useQuery } from '@tanstack/react-query';
import { Panel } from '../../../shared/ui/panel';
import { QueryResult } from '../ui/query-result';
import { FailureList } from './failure-list';
import { singleSignOnQuery } from './queries';

const REFRESH_MS = 5000;

export function SingleSignOnPanel() {
  const status = useQuery({ ...singleSignOnQuery, refetchInterval: REFRESH_MS });

  return (
    <Panel title="Single sign-on">
      <QueryResult load={status} what="the state of single sign-on">
        {({ issuer, redirectUri, failures }) => (
          <div className="wrap-anywhere">
            <p className="text-muted">
              The provider is {issuer}, and it must allow the redirect address {redirectUri}.{' '}
              {failures.length > 0
                ? 'These are the latest reasons why a sign-in failed.'
                : 'No sign-in has failed in the past week.'}
            </p>
            <FailureList failures={failures} />
          </div>
        )}
      </QueryResult>
    </Panel>
  );
}
