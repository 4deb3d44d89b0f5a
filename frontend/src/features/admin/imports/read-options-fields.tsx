import type { TableLayout } from '@academy/api-types';
import { Button } from 'antd';
import { useState } from 'react';
import { namesToOptions } from '../ui/options';
import { ColumnMatcher } from './column-matcher';
import { EncodingSelect } from './encoding-select';
import { LabelledSelect } from './labelled-select';
import type { FieldChoice, ListReport, ReadOptions } from './read-options';

const UNUSED_SHOWN = 12;

interface Props {
  report: ListReport;
  choices: FieldChoice[];
  /** Whether the match as it is leaves out something that the admin would miss. */
  isIncomplete?: (table: TableLayout) => boolean;
  readOptions: ReadOptions;
  onChange: (readOptions: ReadOptions) => void;
}

function unusedText(names: string[]): string {
  if (names.length === 0) return 'Every column is used.';
  const more = names.length > UNUSED_SHOWN ? `, and ${names.length - UNUSED_SHOWN} more` : '';
  return `Not used: ${names.slice(0, UNUSED_SHOWN).join(', ')}${more}.`;
}

/** How a list was read, and the means to read it otherwise. */
export function ReadOptionsFields({ report, choices, isIncomplete, readOptions, onChange }: Props) {
  const { encoding, encodingSample, table, unusedColumns } = report;
  const [isMatching, setMatching] = useState(false);
  // Once open it stays so, or it would close under the hand that has just completed the match.
  if (!isMatching && table && (table.needsMatch || isIncomplete?.(table))) setMatching(true);

  return (
    <div className="grid grid-cols-1 gap-3">
      {encoding && (
        <EncodingSelect
          value={readOptions.encoding ?? encoding}
          sample={encodingSample}
          onChange={(chosen) => {
            onChange({ ...readOptions, encoding: chosen });
          }}
        />
      )}
      {table?.sheet && table.sheets.length > 1 && (
        <LabelledSelect
          label="Sheet"
          value={readOptions.sheet ?? table.sheet}
          options={namesToOptions(table.sheets)}
          onChange={(sheet) => {
            onChange({ sheet });
          }}
        />
      )}
      {table && isMatching && (
        <fieldset className="min-w-0 rounded-lg border border-line p-3">
          <legend className="px-1 font-semibold">What does each column hold?</legend>
          <ColumnMatcher
            table={table}
            choices={choices}
            readOptions={readOptions}
            onChange={onChange}
          />
        </fieldset>
      )}
      {table && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
          <p className="min-w-0 flex-1 basis-60 wrap-anywhere text-muted">
            {table.matchedBy === 'memory' && 'The columns are matched as they were last time. '}
            {unusedText(unusedColumns)}
          </p>
          {!isMatching && (
            <Button
              onClick={() => {
                setMatching(true);
              }}
            >
              Match columns
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
