import { useQuery } from '@tanstack/react-query';
import { Input, Select } from 'antd';
import { DayFilters, type FilterProps } from '../ui/filter-fields';
import { capitalise } from './describe-action';
import { auditChoicesQuery } from './queries';
import { userLabel } from './user-link';

export function AuditFilters({ filters, change }: FilterProps) {
  const { actors = [], areas = [] } = useQuery(auditChoicesQuery).data ?? {};
  const people = actors.map((actor) => ({
    value: actor.id,
    label:
      actor.email && actor.email !== actor.name
        ? `${userLabel(actor)} (${actor.email})`
        : userLabel(actor),
  }));

  return (
    <div
      role="search"
      className="grid grid-cols-2 items-end gap-3 lg:grid-cols-[2fr_2fr_3fr_2fr_2fr]"
    >
      <Select<string | undefined>
        aria-label="Who"
        placeholder="Anyone"
        className="min-w-0"
        allowClear
        options={people}
        value={filters.actorId}
        onChange={(actorId) => {
          change({ actorId });
        }}
      />
      <Select<string | undefined>
        aria-label="Area"
        placeholder="Any area"
        className="min-w-0"
        allowClear
        options={areas.map((area) => ({ value: area, label: capitalise(area) }))}
        value={filters.area}
        onChange={(area) => {
          change({ area });
        }}
      />
      <div className="col-span-2 lg:col-span-1">
        <Input.Search
          key={filters.id}
          aria-label="Id of an item or a request"
          placeholder="Id of an item or a request"
          allowClear
          maxLength={100}
          defaultValue={filters.id}
          onSearch={(id) => {
            change({ id: id.trim() });
          }}
        />
      </div>
      <DayFilters filters={filters} change={change} />
    </div>
  );
}
