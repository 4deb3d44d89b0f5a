import { useQuery } from '@tanstack/react-query';
import { Button } from 'antd';
import { Download } from 'lucide-react';
import { ImportLearners } from '../imports/import-learners';
import { ImportStatus } from '../imports/import-progress';
import { useLearnerImport } from '../imports/use-learner-import';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { DuplicateAccountsAlert } from './duplicate-accounts-alert';
import { usersCsvUrl, usersQuery } from './queries';
import { toUserFilter, UserFilters } from './user-filters';
import { UserStatCards } from './user-stat-cards';
import { UserTable } from './user-table';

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
          <ImportLearners importer={importer} />
          <Button href={usersCsvUrl(filter)} download icon={<Download className="size-4" />}>
            Export CSV
          </Button>
        </>
      }
    >
      {importer.status && <ImportStatus progress={importer.status} />}
      <DuplicateAccountsAlert />
      <UserStatCards />
      <UserFilters filters={listParams.filters} change={listParams.change} />
      <QueryResult load={users} what="the users">
        {(page) => (
          <UserTable {...page} listParams={listParams} loading={users.isPlaceholderData} />
        )}
      </QueryResult>
    </Page>
  );
}
