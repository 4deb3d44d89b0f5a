import type { LineNote } from '@academy/api-types';
import { Alert } from 'antd';

interface Props {
  notes: LineNote[];
  title: string;
  type: 'error' | 'warning';
  shown?: number;
}

function describeLocation({ file, line }: LineNote) {
  if (line === null) return file;
  return file ? `${file}, line ${line}` : `Line ${line}`;
}

/** What an import says about the lines of its file. */
export function LineNotes({ notes, title, type, shown = 50 }: Props) {
  if (notes.length === 0) return null;
  const list = (
    <ul className="grid gap-1 wrap-anywhere">
      {notes.slice(0, shown).map((note, index) => (
        <li key={index}>
          {describeLocation(note) && <strong>{describeLocation(note)}: </strong>}
          {note.message}
        </li>
      ))}
      {notes.length > shown && <li>And {notes.length - shown} more.</li>}
    </ul>
  );
  return <Alert showIcon type={type} title={title} description={list} />;
}
