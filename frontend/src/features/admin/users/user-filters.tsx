import { Input, Select } from 'antd';
import { useState } from 'react';
import type { useListing } from '../ui/use-list-params';

type Props = Pick<ReturnType<typeof useListing>, 'filters' | 'change'>;

const ROLES = [
  { value: '', label: 'Any role' },
  { value: 'learner', label: 'Learners' },
  { value: 'admin', label: 'Admins' },
];

const ACCESSES = [
  { value: '', label: 'Any access' },
  { value: 'full', label: 'Full course' },
  { value: 'preview', label: 'Preview only' },
];

export function UserFilters({ filters, change }: Props) {
  const { search = '', role = '', access = '' } = filters;
  // What is typed stands only until the address has another search.
  const [typed, setTyped] = useState({ over: search, text: search });
  if (typed.over !== search) setTyped({ over: search, text: search });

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
          value={typed.text}
          onChange={({ target }) => {
            setTyped({ over: search, text: target.value });
          }}
          onSearch={(text) => {
            change({ search: text.trim() });
          }}
        />
      </div>
      <Select
        aria-label="Role"
        options={ROLES}
        value={role}
        onChange={(value) => {
          change({ role: value });
        }}
      />
      <Select
        aria-label="Access"
        options={ACCESSES}
        value={access}
        onChange={(value) => {
          change({ access: value });
        }}
      />
    </div>
  );
}
