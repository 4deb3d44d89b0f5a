import { Input } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import type { ListParams } from './use-list-params';

export type FilterProps = Pick<ListParams, 'filters' | 'change'>;

/** The `from` and `to` days of a list, as two cells of its grid of filters. */
export function DayFilters(props: FilterProps) {
  return (
    <>
      <DayFilter name="from" label="From" {...props} />
      <DayFilter name="to" label="To" {...props} />
    </>
  );
}

function DayFilter({
  name,
  label,
  filters,
  change,
}: FilterProps & { name: string; label: string }) {
  const draft = useFilterInput(filters[name]);
  const id = useId();

  return (
    <FilterField id={id} label={label}>
      <Input
        id={id}
        type="date"
        min={name === 'to' ? filters.from : undefined}
        max={(name === 'from' ? filters.to : undefined) ?? '2999-12-31'}
        value={draft.value}
        onChange={(event) => {
          draft.onChange(event);
          // A year that is being typed passes through 0002, 0020 and 0202.
          if (/^(2|$)/.test(event.target.value)) change({ [name]: event.target.value });
        }}
      />
    </FilterField>
  );
}

/** What is being typed for a filter. It follows the filter, when the address changes that. */
export function useFilterInput(applied = '') {
  const [draft, setDraft] = useState({ applied, value: applied });
  if (draft.applied !== applied) setDraft({ applied, value: applied });

  return {
    value: draft.value,
    onChange: ({ target: { value } }: { target: { value: string } }) => {
      setDraft({ applied, value });
    },
  };
}

export function FilterField(props: {
  id: string;
  label: string;
  wide?: boolean;
  children: ReactNode;
}) {
  return (
    <div className={`grid grid-cols-1 gap-1 ${props.wide ? 'max-sm:col-span-2' : ''}`}>
      <label htmlFor={props.id} className="text-sm text-muted">
        {props.label}
      </label>
      {props.children}
    </div>
  );
}
