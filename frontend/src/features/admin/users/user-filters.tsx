import { Input, Select } from 'antd';
import { useFilterInput, type FilterProps } from '../ui/filter-fields';
import { parseKey, toOptions } from '../ui/options';
import type { Filters } from '../ui/use-list-params';
import type { UserFilter } from './queries';

const ROLES = { learner: 'Learners', admin: 'Admins' };
const ACCESSES = { full: 'Full course', preview: 'Preview only' };
const SORTS = ['name', 'email', 'createdAt', 'lastActiveAt'] as const;
const ORDERS = ['asc', 'desc'] as const;

export function toUserFilter({ search, role, access, sort, order }: Filters): UserFilter {
  return {
    search,
    role: parseKey(ROLES, role),
    access: parseKey(ACCESSES, access),
    sort: SORTS.find((each) => each === sort),
    order: ORDERS.find((each) => each === order),
  };
}

export function UserFilters({ filters, change }: FilterProps) {
  const { role = '', access = '' } = toUserFilter(filters);
  const search = useFilterInput(filters.search);

  return (
    <div
      role="search"
      className="grid grid-cols-2 gap-3 md:grid-cols-[minmax(0,24rem)_10rem_10rem]"
    >
      <div className="max-md:col-span-2">
        <Input.Search
          aria-label="Search users"
          placeholder="Name, e-mail address or ID"
          allowClear
          maxLength={254}
          {...search}
          onSearch={(text) => {
            change({ search: text.trim() });
          }}
        />
      </div>
      <Select
        aria-label="Role"
        options={toOptions({ '': 'Any role', ...ROLES })}
        value={role}
        onChange={(value) => {
          change({ role: value });
        }}
      />
      <Select
        aria-label="Access"
        options={toOptions({ '': 'Any access', ...ACCESSES })}
        value={access}
        onChange={(value) => {
          change({ access: value });
        }}
      />
    </div>
  );
}
