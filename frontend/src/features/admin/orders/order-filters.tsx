import { Input, Select } from 'antd';
import { DayFilters, Labelled, useDraft, type Filtering } from '../ui/filter-fields';
import { STATUSES } from './order-parts';

const UNCLAIMED = 'unclaimed';
const CHOICES = [
  { value: '', label: 'All' },
  ...Object.entries(STATUSES).map(([value, { label }]) => ({ value, label })),
  { value: UNCLAIMED, label: 'Paid, unclaimed' },
];

export function OrderFilters({ filters, change }: Filtering) {
  const search = useDraft(filters.search);

  return (
    <div role="search" className="grid grid-cols-2 gap-3 lg:grid-cols-[1fr_11rem_10rem_10rem]">
      <Labelled id="order-search" label="Search" wide>
        <Input.Search
          {...search}
          id="order-search"
          placeholder="E-mail, company, receipt or coupon"
          maxLength={254}
          allowClear
          onSearch={(text) => {
            change({ search: text.trim() });
          }}
        />
      </Labelled>
      <Labelled id="order-status" label="Status" wide>
        <Select
          id="order-status"
          options={CHOICES}
          virtual={false}
          value={filters.unclaimed ? UNCLAIMED : (filters.status ?? '')}
          onChange={(status) => {
            change(
              status === UNCLAIMED ? { status: '', unclaimed: 'true' } : { status, unclaimed: '' },
            );
          }}
        />
      </Labelled>
      <DayFilters {...{ filters, change }} />
    </div>
  );
}
