import type { FileEncoding } from '@academy/api-types';
import { EncodingSelect } from './encoding-select';
import type { Encoding } from './read-options';

const SHOWN = 10;

interface Props {
  files: FileEncoding[];
  onChange: (encoding: Encoding) => void;
}

/** Names the files that are not UTF-8, and lets the admin correct the guess. */
export function ArchiveEncodings({ files, onChange }: Props) {
  const [first] = files;
  if (!first) return null;
  return (
    <>
      <ul aria-label="Files that are not UTF-8" className="grid gap-1 wrap-anywhere">
        {files.slice(0, SHOWN).map(({ file, encoding }) => (
          <li key={file}>
            <strong>{file}</strong> was read as {encoding}.
          </li>
        ))}
        {files.length > SHOWN && <li>And {files.length - SHOWN} more.</li>}
      </ul>
      <EncodingSelect
        value={first.encoding}
        sample={files.slice(0, SHOWN).flatMap(({ sample }) => sample)}
        onChange={onChange}
      />
    </>
  );
}
