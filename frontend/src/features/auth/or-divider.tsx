export function OrDivider() {
  return (
    <p className="flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
      or
    </p>
  );
}
