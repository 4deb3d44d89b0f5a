import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { Download } from 'lucide-react';
import { ImportLearners } from '../imports/import-learners';
import { ImportStatus } from '../imports/import-progress';
import { useLearnerImport } from '../imports/use-learner-import';
import { UnclaimedOrdersAlert } from '../orders/unclaimed-orders-alert';
import { Page } from '../ui/page';
import { Permitted } from '../ui/permitted';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { DuplicateAccountsAlert } from './duplicate-accounts-alert';
import { usersCsvUrl, usersQuery } from './queries';
import { toUserFilter, UserFilters } from './user-filters';
import { UserStatCards } from './user-stat-cards';
import { UserTable } from './user-table';

const WHOLE_ADDRESS = /^[^\s@]+@[^\s@]+\.[^\s@.]{2,}$/;

export default function UserListPage() {
  const listParams = useListParams();
  const importer = useLearnerImport();
  const filter = toUserFilter(listParams.filters);
  const users = useQuery(usersQuery({ ...filter, ...listParams.paging }));

  return (
    <Page
      title="User Management"
      actions={
        <>
          <Permitted to="users:import">
            <ImportLearners importer={importer} />
          </Permitted>
          <Permitted to="users:export">
            <Button href={usersCsvUrl(filter)} download icon={<Download className="size-4" />}>
              Export CSV
            </Button>
          </Permitted>
        </>
      }
    >
      {importer.status && <ImportStatus progress={importer.status} />}
      <DuplicateAccountsAlert />
      <Permitted to="users:statistics">
        <UserStatCards />
      </Permitted>
      <UserFilters filters={listParams.filters} change={listParams.change} />
      {filter.search && WHOLE_ADDRESS.test(filter.search) && (
        <Permitted to="orders:resend">
          <UnclaimedOrdersAlert email={filter.search} />
        </Permitted>
      )}
      <QueryResult load={users} what="the users">
        {(page) => (
          <UserTable {...page} listParams={listParams} loading={users.isPlaceholderData} />
        )}
      </QueryResult>
    </Page>
  );
}
