import { toOptions } from '../ui/options';
import { LabelledSelect } from './labelled-select';
import type { Encoding } from './read-options';

const LABELS: Record<Encoding, string> = {
  'UTF-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western European (Windows-1252)',
  macintosh: 'Western European (Mac Roman)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1257': 'Baltic (Windows-1257)',
  Shift_JIS: 'Japanese (Shift JIS)',
  'EUC-JP': 'Japanese (EUC-JP)',
  GB18030: 'Simplified Chinese (GB18030)',
  Big5: 'Traditional Chinese (Big5)',
  'EUC-KR': 'Korean (EUC-KR)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  'windows-874': 'Thai (Windows-874)',
  'UTF-16': 'Unicode (UTF-16)',
  'UTF-16LE': 'Unicode (UTF-16LE)',
  'UTF-16BE': 'Unicode (UTF-16BE)',
  'ISO-8859-1': 'Western European (ISO-8859-1)',
  'ISO-8859-15': 'Western European (ISO-8859-15)',
  IBM850: 'Western European (DOS 850)',
  'ISO-8859-2': 'Central European (ISO-8859-2)',
  'KOI8-R': 'Cyrillic (KOI8-R)',
};

const OPTIONS = toOptions(LABELS);

interface Props {
  value: Encoding;
  /** Words of the file, as they read in this encoding. */
  sample?: string[];
  onChange: (encoding: Encoding) => void;
}

export function EncodingSelect({ value, sample = [], onChange }: Props) {
  const mayBeWrong = !value.startsWith('UTF') || sample.some((word) => word.includes('\uFFFD'));
  return (
    <LabelledSelect label="Encoding" value={value} options={OPTIONS} onChange={onChange}>
      {mayBeWrong && sample.length > 0 && (
        <>
          If these look wrong, choose another: <bdi className="text-ink">{sample.join(', ')}</bdi>
        </>
      )}
    </LabelledSelect>
  );
}
