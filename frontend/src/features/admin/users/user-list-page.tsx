import type { ManagedUser } from '@academy/contracts';
import { Button } from 'antd';
import { Download } from 'lucide-react';
import { adminPath, useList } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { useListing } from '../ui/use-list-params';
import { ImportLearners } from '../imports/import-learners';
import { ImportStatus } from '../imports/import-progress';
import { useLearnerImport } from '../imports/use-learner-import';
import { DuplicateAccountsAlert } from './duplicate-accounts-alert';
import { UserFilters } from './user-filters';
import { Statistics } from './user-statistics';
import { UserTable } from './user-table';

export function UserList() {
  const listing = useListing();
  const importer = useLearnerImport();
  const { filters, change, paging } = listing;
  const users = useList<ManagedUser>('users', { ...filters, ...paging });

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="grow text-lg max-sm:basis-full">User Management</h2>
        <ImportLearners importer={importer} />
        <Button
          href={adminPath('users.csv', filters)}
          download
          icon={<Download className="size-4" />}
        >
          Export CSV
        </Button>
      </div>
      {importer.status && <ImportStatus progress={importer.status} />}
      <DuplicateAccountsAlert />
      <Statistics />
      <UserFilters filters={filters} change={change} />
      <Read load={users} what="the users">
        {(page) => <UserTable {...page} listing={listing} loading={users.isPlaceholderData} />}
      </Read>
    </div>
  );
}
