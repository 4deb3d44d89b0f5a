import type { SingleSignOnStatus } from '@academy/contracts';
import { Panel } from '../../../shared/ui/panel';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { FailureList } from './failure-list';

const REFRESH_MS = 5000;

export function SingleSignOnPanel() {
  const status = useRead<SingleSignOnStatus>('system/single-sign-on', {}, REFRESH_MS);

  return (
    <Panel title="Single sign-on">
      <Read load={status} what="the state of single sign-on">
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
      </Read>
    </Panel>
  );
}
