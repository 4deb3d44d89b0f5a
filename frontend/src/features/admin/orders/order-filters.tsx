import { Input, Select } from 'antd';
import { DayFilters, FilterField, useFilterInput, type FilterProps } from '../ui/filter-fields';
import { parseKey } from '../ui/options';
import type { Filters } from '../ui/use-list-params';
import { ORDER_STATUSES } from './order-parts';
import type { OrderFilter } from './queries';

const UNCLAIMED = 'unclaimed';
const CHOICES = [
  { value: '', label: 'All' },
  ...Object.entries(ORDER_STATUSES).map(([value, { label }]) => ({ value, label })),
  { value: UNCLAIMED, label: 'Paid, unclaimed' },
];

export function toOrderFilter(filters: Filters): OrderFilter {
  const { search, status, unclaimed, email, buyerId, userId, from, to } = filters;
  return {
    courseId: filters.courseId,
    productId: filters.productId,
    search,
    status: parseKey(ORDER_STATUSES, status),
    unclaimed: unclaimed === 'true' || unclaimed === 'false' ? unclaimed : undefined,
    email,
    buyerId,
    userId,
    from,
    to,
  };
}

export function OrderFilters({ filters, change }: FilterProps) {
  const search = useFilterInput(filters.search);

  return (
    <div role="search" className="grid grid-cols-2 gap-3 lg:grid-cols-[1fr_11rem_10rem_10rem]">
      <FilterField id="order-search" label="Search" wide>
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
      </FilterField>
      <FilterField id="order-status" label="Status" wide>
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
      </FilterField>
      <DayFilters filters={filters} change={change} />
    </div>
  );
}
