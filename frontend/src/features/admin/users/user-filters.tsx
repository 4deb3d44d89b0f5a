import { Input, Select } from 'antd';
import { CourseSelect } from '../courses/course-select';
import { useFilterInput, type FilterProps } from '../ui/filter-fields';
import { parseKey, toOptions } from '../ui/options';
import type { Filters } from '../ui/use-list-params';
import type { UserFilter } from './queries';

const ROLES = { learner: 'Learners', admin: 'Admins' };
const STAFF_ROLES = { instructor: 'Instructors', support: 'Support', finance: 'Finance' };
const ACCESSES = { full: 'Full course', preview: 'Preview only' };
const SORTS = ['name', 'email', 'createdAt', 'lastActiveAt'] as const;
const ORDERS = ['asc', 'desc'] as const;

export function toUserFilter({ search, role, courseId, access, sort, order }: Filters): UserFilter {
  return {
    search,
    role: parseKey(ROLES, role),
    staffRole: parseKey(STAFF_ROLES, role),
    courseId,
    access: parseKey(ACCESSES, access),
    sort: SORTS.find((each) => each === sort),
    order: ORDERS.find((each) => each === order),
  };
}

export function UserFilters({ filters, change }: FilterProps) {
  const { role, staffRole, courseId, access = '' } = toUserFilter(filters);
  const search = useFilterInput(filters.search);

  return (
    <div role="search" className="flex flex-wrap gap-3">
      <div className="w-full md:w-80">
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
        className="w-36 max-md:grow md:w-40"
        options={toOptions({ '': 'Any role', ...ROLES, ...STAFF_ROLES })}
        value={role ?? staffRole ?? ''}
        onChange={(value) => {
          change({ role: value });
        }}
      />
      <Select
        aria-label="Access"
        className="w-36 max-md:grow md:w-40"
        options={toOptions({ '': 'Any access', ...ACCESSES })}
        value={access}
        onChange={(value) => {
          change({ access: value });
        }}
      />
      <CourseSelect
        value={courseId}
        onChange={(chosen) => {
          change({ courseId: chosen });
        }}
        onClear={() => {
          change({ courseId: '' });
        }}
      />
    </div>
  );
}
