import { isolated } from '../lib/direction';

interface Props {
  label: string;
  /** From `describeAnswer` or `describeKey`. */
  lines: string[];
  className?: string;
}

/** An answer in words: beside its label if it has one part, and else under it. */
export function AnswerLines({ label, lines, className }: Props) {
  if (lines.length < 2) {
    return (
      <p className={className}>
        {label}: {isolated(lines[0])}
      </p>
    );
  }
  return (
    <div className={className}>
      <p>{label}:</p>
      <ul
        aria-label={label}
        className="mt-1 grid list-none gap-2 border-s-2 border-current/30 ps-3"
      >
        {lines.map((line, index) => (
          <li key={index}>{isolated(line)}</li>
        ))}
      </ul>
    </div>
  );
}
