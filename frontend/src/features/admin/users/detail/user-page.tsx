import type { ManagedUser } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useParams } from 'react-router-dom';
import { nameOrEmail } from '../../../../shared/account/names';
import { Timeline } from '../../audit/timeline';
import { LearnerOrders } from '../../orders/learner-orders';
import { UnclaimedOrdersAlert } from '../../orders/unclaimed-orders-alert';
import { StaffRolesSection } from '../../staff/staff-roles-section';
import { Page } from '../../ui/page';
import { Permitted } from '../../ui/permitted';
import { useListAddress } from '../../ui/record-link';
import { RecordLoader } from '../../ui/record-loader';
import { Section } from '../../ui/section';
import { userQuery } from '../queries';
import { AccessSection } from './access-section';
import { AccountSection } from './account-section';
import { CertificateSection } from './certificate-section';
import { MetricsSection } from './metrics-section';
import { OnboardingSection } from './onboarding-section';
import { PrivacyActions } from './privacy-actions';
import { ProgressSection } from './progress-section';

const USER_LIST = { label: 'All users', to: '/admin/users' };

export default function UserPage() {
  const { id = '' } = useParams();

  return (
    <RecordLoader load={useQuery(userQuery(id))} noun="User" parent={USER_LIST}>
      {(user) => <UserDetails user={user} />}
    </RecordLoader>
  );
}

function UserDetails({ user }: { user: ManagedUser }) {
  const navigate = useNavigate();
  const listAddress = useListAddress(USER_LIST.to);

  return (
    <Page
      title={nameOrEmail(user)}
      parent={USER_LIST}
      actions={
        <PrivacyActions
          user={user}
          onDeleted={() => void navigate(listAddress, { replace: true })}
        />
      }
    >
      <Permitted to="orders:resend">
        <UnclaimedOrdersAlert email={user.email} />
      </Permitted>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <AccountSection user={user} />
          <StaffRolesSection user={user} />
        </div>
        <div className="grid grid-cols-1 gap-4">
          <AccessSection user={user} />
          <CertificateSection userId={user.id} />
        </div>
      </div>
      <ProgressSection userId={user.id} />
      <Permitted to="onboarding:read">
        <OnboardingSection userId={user.id} />
      </Permitted>
      <Permitted to="metrics:read">
        <MetricsSection userId={user.id} />
      </Permitted>
      <Permitted to="orders:read">
        <Section title="Orders">
          <LearnerOrders userId={user.id} />
        </Section>
      </Permitted>
      <Permitted to="audit:read">
        <Section title="Timeline">
          <Timeline userId={user.id} />
        </Section>
      </Permitted>
    </Page>
  );
}
