import type { ExerciseField } from '@academy/api-types';
import { type Answer, formatAmount } from '@academy/contracts/answers';
import clsx from 'clsx';

/** An answer as it is read. On a phone a table's rows are stacked, so that none scrolls sideways. */
export function AnswerView({ field, answer }: { field: ExerciseField; answer: Answer }) {
  if (!Array.isArray(answer)) {
    return (
      <p className="whitespace-pre-wrap [unicode-bidi:plaintext]">
        {formatAmount(answer, field.unit)}
      </p>
    );
  }

  const { columns = [] } = field;
  const cell = (type: string) =>
    clsx('px-2.5 py-1.5 align-top', type === 'number' ? 'text-right tabular-nums' : 'text-start');
  const isWide = columns.length > 2;
  return (
    <>
      <table
        aria-label={field.label}
        className={clsx('w-full border text-sm', isWide && 'not-print:max-sm:hidden')}
      >
        <thead className="bg-sunken">
          <tr>
            {columns.map(({ id, label, type }) => (
              <th key={id} scope="col" className={clsx(cell(type), 'font-semibold')}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answer.map((row, index) => (
            <tr key={index} className="break-inside-avoid border-t">
              {columns.map(({ id, type }) => (
                <td
                  key={id}
                  dir="auto"
                  className={clsx(
                    cell(type),
                    'whitespace-pre-wrap',
                    type === 'text' && 'wrap-anywhere',
                  )}
                >
                  {formatAmount(row[id] ?? '')}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {isWide && (
        <ul className="divide-y rounded-control border text-sm sm:hidden print:hidden">
          {answer.map((row, index) => (
            <li key={index} className="px-3 py-2">
              {columns
                .filter(({ id }) => id in row)
                .map(({ id, label }) => (
                  <p key={id} className="whitespace-pre-wrap first:font-medium">
                    <span className="font-normal text-muted">{label}: </span>
                    <bdi>{formatAmount(row[id] ?? '')}</bdi>
                  </p>
                ))}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
