import { useQuery } from '@tanstack/react-query';
import { useMatch } from 'react-router-dom';
import { Badge } from '../../../shared/ui/badge';
import { AddButton } from '../ui/add-button';
import { DescriptionList } from '../ui/description-list';
import { typedKeys } from '../ui/options';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { Section } from '../ui/section';
import { useDialogRoute } from '../ui/use-dialog-route';
import { InviteDialog } from './invite-dialog';
import { MemberList } from './member-list';
import { staffQuery } from './queries';
import { RoleList } from './role-list';
import { listAssignments, ROLE_DUTIES, ROLE_LABELS } from './roles';

const PATH = '/admin/staff';

const DUTIES = {
  ...Object.fromEntries(
    typedKeys(ROLE_LABELS).map((role) => [ROLE_LABELS[role], ROLE_DUTIES[role]]),
  ),
  Admin: 'Does everything, and manages the staff. Make someone an admin on their own page.',
};

export default function StaffPage() {
  const staff = useQuery(staffQuery);
  const dialog = useDialogRoute(PATH);
  const isAdding = useMatch(`${PATH}/new`) !== null;

  return (
    <Page
      title="Staff"
      description="Everyone who can open the back office. Each sees only what their role needs."
      actions={
        <AddButton
          onClick={() => {
            dialog.open('new');
          }}
        >
          Add staff
        </AddButton>
      }
    >
      <QueryResult load={staff} what="the staff">
        {(members) => (
          <MemberList label="Staff" members={members}>
            {(member) => (
              <>
                {member.role === 'admin' && <Badge>Admin</Badge>}
                <RoleList member={member} assignments={listAssignments(member)} />
              </>
            )}
          </MemberList>
        )}
      </QueryResult>
      <Section title="What each role does">
        <DescriptionList items={DUTIES} />
      </Section>
      {isAdding && <InviteDialog onClosed={dialog.close} />}
    </Page>
  );
}
