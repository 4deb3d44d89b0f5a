import type { Answer, AnswerRow, ExerciseField, Submission } from '@academy/api-types';
import { formatAmount } from '@academy/contracts/answers';
import { Paperclip } from 'lucide-react';
import { formatNumber } from '../../../shared/numbers/format';
import { attachmentUrl } from './queries';

const formatSize = (bytes: number) =>
  bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} kB` : `${formatNumber(bytes / 1024 ** 2, 1)} MB`;

/** The learner's words are plain text, whatever they look like. */
export function AnswerList({ submission }: { submission: Submission }) {
  const { id, exercise, answers, attachment } = submission;

  return (
    <dl className="grid grid-cols-1 gap-4">
      {exercise.fields.map((field) => (
        <div key={field.id}>
          <dt className="mb-1 font-medium text-muted">
            <bdi>{field.label}</bdi>
          </dt>
          <dd>
            <FieldAnswer field={field} answer={answers[field.id]} />
          </dd>
        </div>
      ))}
      {attachment && (
        <div>
          <dt className="mb-1 font-medium text-muted">Attached file</dt>
          <dd>
            <a href={attachmentUrl(id)} download className="font-medium">
              <Paperclip className="me-1.5 inline size-4" />
              <bdi>{attachment.name}</bdi>
            </a>{' '}
            <span className="whitespace-nowrap text-muted">{formatSize(attachment.size)}</span>
          </dd>
        </div>
      )}
    </dl>
  );
}

/** It goes by the answer's shape, as the field's type may have changed since it was answered. */
function FieldAnswer({ field, answer }: { field: ExerciseField; answer: Answer | undefined }) {
  if (answer === undefined) return <span className="text-muted italic">Not answered</span>;
  if (Array.isArray(answer)) return <AnswerTable field={field} rows={answer} />;
  return (
    <div dir="auto" className="text-base whitespace-pre-wrap">
      {formatAmount(answer, field.unit)}
    </div>
  );
}

function AnswerTable({ field, rows }: { field: ExerciseField; rows: AnswerRow[] }) {
  const columns = (field.columns ?? []).map((column) => ({
    ...column,
    style: column.type === 'number' ? 'text-end tabular-nums' : 'min-w-32 text-start',
  }));

  return (
    // Focusable, so that a keyboard can scroll a table that is wider than the screen.
    <div
      role="group"
      aria-label={field.label}
      tabIndex={0}
      className="overflow-x-auto rounded-control border"
    >
      <table className="w-full wrap-break-word">
        <thead className="bg-sunken">
          <tr>
            {columns.map(({ id, label, style }) => (
              <th key={id} scope="col" className={`px-3 py-2 font-medium ${style}`}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} className="border-t align-top">
              {columns.map(({ id, style }) => (
                <td key={id} dir="auto" className={`px-3 py-2 whitespace-pre-wrap ${style}`}>
                  {formatAmount(row[id] ?? '')}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
