/** A CSV file to start from. */
export function ExampleLink({ name, lines }: { name: string; lines: string[] }) {
  const text = encodeURIComponent(`\uFEFF${lines.join('\r\n')}\r\n`);
  return (
    <a download={name} href={`data:text/csv;charset=utf-8,${text}`}>
      Download an example
    </a>
  );
}
