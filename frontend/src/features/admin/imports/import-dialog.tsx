import type { ImportReport } from '@academy/contracts';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { Alert, App, Button, Skeleton } from 'antd';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../../shared/api/client';
import { explain } from '../../../shared/api/errors';
import { refreshAfterWrite } from '../api/refresh-after-write';
import { FileDrop } from './file-drop';
import { ImportModal } from './import-modal';
import { Notes } from './line-notes';
import { withReading, type Reading } from './read-options';

interface Props<Report> {
  /** Of the button and its dialog. */
  title: string;
  accept: string;
  megabytes: number;
  /** Where a file is sent to be previewed. A change previews it again. */
  address: string;
  /** What files it takes, and any choices. */
  children: ReactNode;
  /** How the file was read, with the means to read it otherwise. */
  choices?: (report: Report, reading: Reading, change: (reading: Reading) => void) => ReactNode;
  preview: (report: Report) => ReactNode;
  /** What the confirming button says. Null if there is nothing to do. */
  action: (report: Report) => string | null;
  apply: (file: File, report: Report, reading: Reading) => unknown;
  /** Shown in place of the preview while it applies. */
  applying?: ReactNode;
  done: string;
}

function sizeProblem({ size }: File, megabytes: number) {
  if (size === 0) return 'The file is empty.';
  return size > megabytes * 1024 * 1024 ? `The file is larger than ${megabytes} MB.` : undefined;
}

/** Choose a file, see what it would do, then do it. */
export function ImportDialog<Report extends ImportReport>(props: Props<Report>) {
  const { title, accept, megabytes, address, children, preview, action, apply, done } = props;
  const { choices, applying } = props;
  const { message } = App.useApp();
  const client = useQueryClient();
  const [isOpen, setOpen] = useState(false);
  const [isApplying, setApplying] = useState(false);
  const [chosen, setChosen] = useState<{ file: File; id: string }>();
  const [reading, setReading] = useState<Reading>({});
  const unfit = chosen && sizeProblem(chosen.file, megabytes);

  const queryKey = ['import', chosen?.id, withReading(address, reading)];
  const {
    data: report,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey,
    queryFn: () => api.post<Report>(withReading(address, reading), chosen?.file),
    // The choices stay on show while the same file is read again.
    placeholderData: (last, query) => (query?.queryKey[1] === chosen?.id ? last : undefined),
    enabled: chosen !== undefined && !unfit,
    gcTime: 0,
  });
  const label = report?.problems.length === 0 ? action(report) : null;

  function close() {
    setOpen(false);
    setChosen(undefined);
  }

  async function confirm(file: File, previewed: Report) {
    setApplying(true);
    try {
      await apply(file, previewed, reading);
      void message.success(done);
      close();
    } catch (failure) {
      void client.invalidateQueries({ queryKey });
      void message.error(explain(failure), 6);
    }
    setApplying(false);
    void refreshAfterWrite(client);
  }

  return (
    <>
      <Button
        icon={<FileUp className="size-4" />}
        onClick={() => {
          setOpen(true);
        }}
      >
        {title}
      </Button>
      <ImportModal
        title={title}
        isOpen={isOpen}
        action={label}
        isStale={isFetching}
        isApplying={isApplying}
        onApply={() => chosen && report && void confirm(chosen.file, report)}
        onClose={close}
      >
        {children}
        <FileDrop
          accept={accept}
          limit={`${megabytes} MB`}
          fileName={chosen?.file.name}
          problem={unfit}
          disabled={isApplying}
          onChoose={(file) => {
            setChosen({ file, id: file.uid });
            setReading({});
          }}
        />
        {error && (
          <Alert
            showIcon
            type="error"
            title={explain(error)}
            action={<Button onClick={() => void refetch()}>Try again</Button>}
          />
        )}
        {isFetching && !report && <Skeleton active />}
        {isApplying && applying}
        {report && !(isApplying && applying) && (
          <div key={chosen?.id} aria-busy={isFetching} className="grid grid-cols-1 gap-4">
            {choices?.(report, reading, setReading)}
            <Notes type="error" title="This cannot be imported yet" notes={report.problems} />
            <Notes type="warning" title="Left out" notes={report.skipped} />
            {report.problems.length === 0 && preview(report)}
          </div>
        )}
      </ImportModal>
    </>
  );
}
