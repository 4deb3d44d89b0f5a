import type { ManagedUser } from '@academy/contracts';
import { Empty } from 'antd';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { nameOf } from '../../../../shared/account/names';
import { hasStatus } from '../../../../shared/api/errors';
import { BackLink } from '../../../../shared/ui/back-link';
import { Timeline } from '../../audit/timeline';
import { useRead } from '../../api/use-admin-mutation';
import { Read } from '../../ui/query-result';
import { Section } from '../../ui/section';
import { LearnerOrders } from '../../orders/learner-orders';
import { AccessSection } from './access-section';
import { AccountSection } from './account-section';
import { CertificateSection } from './certificate-section';
import { MetricsSection } from './metrics-section';
import { OnboardingSection } from './onboarding-section';
import { PrivacyActions } from './privacy-actions';
import { ProgressSection } from './progress-section';

export function UserPage() {
  const { id = '' } = useParams();
  const navigate = useNavigate();
  const cameFrom = useLocation().state as { listSearch?: string } | null;
  const list = `/admin/users${cameFrom?.listSearch ?? ''}`;
  const load = useRead<ManagedUser>(`users/${encodeURIComponent(id)}`);

  return (
    <div className="grid grid-cols-1 gap-4">
      <div>
        <BackLink to={list}>All users</BackLink>
      </div>
      {hasStatus(load.error, 400, 404) ? (
        <Empty description="There is no such user. They may have been deleted." />
      ) : (
        <Read load={load} what="this user">
          {(user) => (
            <Details
              key={user.id}
              user={user}
              onErased={() => void navigate(list, { replace: true })}
            />
          )}
        </Read>
      )}
    </div>
  );
}

function Details({ user, onErased }: { user: ManagedUser; onErased: () => void }) {
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="min-w-0 text-xl">{nameOf(user)}</h2>
        <PrivacyActions user={user} onErased={onErased} />
      </div>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <AccountSection user={user} />
        <div className="grid grid-cols-1 gap-4">
          <AccessSection user={user} />
          <CertificateSection userId={user.id} />
        </div>
      </div>
      <ProgressSection userId={user.id} />
      <OnboardingSection userId={user.id} />
      <MetricsSection userId={user.id} />
      <Section title="Orders">
        <LearnerOrders userId={user.id} />
      </Section>
      <Section title="Timeline">
        <Timeline userId={user.id} />
      </Section>
    </>
  );
}
