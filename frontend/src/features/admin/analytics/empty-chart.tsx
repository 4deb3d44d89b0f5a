/** Stands in for a chart that has nothing to show, and says what would fill it. */
export function EmptyChart({ children }: { children: string }) {
  return <p className="rounded-xl bg-sunken px-4 py-8 text-center text-muted">{children}</p>;
}
