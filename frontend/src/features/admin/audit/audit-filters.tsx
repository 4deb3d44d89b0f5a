import type { AuditChoices } from '@academy/contracts';
import { Input, Select } from 'antd';
import { DayFilters, type Filtering } from '../ui/filter-fields';
import { useRead } from '../api/use-admin-mutation';
import { capitalised } from './describe-action';
import { nameOf } from './user-link';

export function AuditFilters({ filters, change }: Filtering) {
  const { actors = [], areas = [] } = useRead<AuditChoices>('audit/filters').data ?? {};
  const admins = actors.map((actor) => ({
    value: actor.id,
    label:
      actor.email && actor.email !== actor.name
        ? `${nameOf(actor)} (${actor.email})`
        : nameOf(actor),
  }));

  return (
    <div
      role="search"
      className="mb-4 grid grid-cols-2 items-end gap-3 lg:grid-cols-[2fr_2fr_3fr_2fr_2fr]"
    >
      <Select<string | undefined>
        aria-label="Admin"
        placeholder="Any admin"
        className="min-w-0"
        allowClear
        options={admins}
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
        options={areas.map((area) => ({ value: area, label: capitalised(area) }))}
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
      <DayFilters {...{ filters, change }} />
    </div>
  );
}
