import type { ModuleSummary } from '@academy/api-types';
import { Disclosure } from '../../../shared/ui/disclosure';

interface Props {
  modules: ModuleSummary[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function ModulePicker({ modules, chosen, onChange }: Props) {
  const count = chosen.length > 0 ? ` (${chosen.length})` : '';

  return (
    <Disclosure label={`Credit the modules that helped${count}`}>
      <div role="group" aria-label="Modules that helped">
        {modules.map(({ id, title }) => (
          <label key={id} className="flex cursor-pointer gap-3 py-2 text-sm">
            <input
              type="checkbox"
              className="size-5 shrink-0 accent-brand"
              checked={chosen.includes(id)}
              onChange={({ target }) => {
                onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id));
              }}
            />
            <span className="min-w-0">{title}</span>
          </label>
        ))}
      </div>
    </Disclosure>
  );
}
