import type { TwoStepPolicy } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { Link, useLocation } from 'react-router-dom';
import { nameOrEmail } from '../../../shared/account/names';
import { useUser } from '../../../shared/account/user';
import { TWO_STEP_PATH, withReturnTo } from '../../../shared/lib/paths';
import { ActionButton } from '../ui/action-button';
import { QueryResult } from '../ui/query-result';
import { Actions, EmptyText, Section } from '../ui/section';
import { changeTwoStepPolicy, twoStepPolicyQuery } from './queries';

export function SecuritySettings() {
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <QueryResult load={useQuery(twoStepPolicyQuery)} what="the security settings">
        {(policy) => (
          <>
            <Requirement isRequired={policy.requiredOfStaff} />
            <StaffWithout staff={policy.staffWithoutTwoStep} />
          </>
        )}
      </QueryResult>
    </div>
  );
}

function Requirement({ isRequired }: { isRequired: boolean }) {
  const { hasTwoStep } = useUser();
  const { pathname } = useLocation();

  const confirmation = isRequired
    ? {
        title: 'Stop requiring two-step sign-in?',
        content: 'Staff keep it, but can turn it off. New staff need only a password.',
        okText: 'Stop requiring it',
      }
    : {
        title: 'Require two-step sign-in of staff?',
        content:
          'Staff who do not have it must set it up before they can use the back office again. A script that signs in as one of them stops working.',
        okText: 'Require it',
        danger: false,
      };

  return (
    <Section title="Two-step sign-in for staff">
      <p>
        {isRequired
          ? 'It is required. Admins, instructors, support and finance can use their rights only once they have an authenticator app or a passkey.'
          : 'It is not required. A password alone opens the back office for anyone who has not turned it on.'}
      </p>
      {hasTwoStep ? (
        <Actions>
          <ActionButton
            type={isRequired ? 'default' : 'primary'}
            action={() => changeTwoStepPolicy(!isRequired)}
            confirmation={confirmation}
            successMessage="Saved"
          >
            {isRequired ? 'Stop requiring it' : 'Require it of staff'}
          </ActionButton>
        </Actions>
      ) : (
        <div className="mt-4">
          <Alert
            showIcon
            type="info"
            title="To require it, you need it yourself."
            description={
              <Link to={withReturnTo(TWO_STEP_PATH, pathname)}>Set up your two-step sign-in</Link>
            }
          />
        </div>
      )}
    </Section>
  );
}

function StaffWithout({ staff }: { staff: TwoStepPolicy['staffWithoutTwoStep'] }) {
  return (
    <Section title="Staff who do not have it">
      {staff.length === 0 ? (
        <EmptyText>Nobody. All admins and staff have two-step sign-in.</EmptyText>
      ) : (
        <ul className="grid grid-cols-1 gap-2">
          {staff.map((member) => (
            <li key={member.id} className="grid justify-items-start">
              <Link to={`/admin/users/${member.id}`}>{nameOrEmail(member)}</Link>
              {member.firstName && <p className="text-muted">{member.email}</p>}
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
