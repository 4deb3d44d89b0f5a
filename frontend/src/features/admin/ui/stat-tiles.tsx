import type { Figure } from '../../../shared/charts/figures';

/** A row of figures, as many across as fit. */
export function StatTiles({ figures }: { figures: Figure[] }) {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(8.25rem,1fr))] gap-3">
      {figures.map(({ label, value, note }) => (
        <div key={label} className="min-w-0 rounded-xl bg-sunken p-3 sm:p-4">
          <dt className="text-muted">{label}</dt>
          <dd className="mt-1 text-lg font-semibold tracking-tight sm:text-2xl">{value}</dd>
          {note && <dd className="mt-0.5 text-xs text-muted">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
