import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { Alert, App, Button, Skeleton } from 'antd';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { explain } from '../../../shared/api/errors';
import { refreshAfterWrite } from '../api/refresh-after-write';
import { FileDrop } from './file-drop';
import { ImportModal } from './import-modal';
import { LineNotes } from './line-notes';
import type { ListReport, ReadOptions } from './read-options';

interface Props<Report> {
  /** Of the button and its dialog. */
  title: string;
  accept: string;
  megabytes: number;
  /** Asks the server what importing the file would do. */
  fetchReport: (file: File, readOptions: ReadOptions) => Promise<Report>;
  /** Whatever else the report depends on. A change fetches it again. */
  reportKey?: unknown;
  /** What files it takes, and any choices. */
  children: ReactNode;
  /** How the file was read, with the means to read it otherwise. */
  choices?: (
    report: Report,
    readOptions: ReadOptions,
    change: (readOptions: ReadOptions) => void,
  ) => ReactNode;
  preview: (report: Report) => ReactNode;
  /** What the confirming button says. Null if there is nothing to do. */
  action: (report: Report) => string | null;
  apply: (file: File, report: Report, readOptions: ReadOptions) => unknown;
  /** Shown in place of the preview while it applies. */
  applying?: ReactNode;
  successMessage: string;
}

function sizeProblem({ size }: File, megabytes: number) {
  if (size === 0) return 'The file is empty.';
  return size > megabytes * 1024 * 1024 ? `The file is larger than ${megabytes} MB.` : undefined;
}

/** Choose a file, see what it would do, then do it. */
export function ImportDialog<Report extends ListReport>({
  title,
  accept,
  megabytes,
  fetchReport,
  reportKey,
  children,
  choices,
  preview,
  action,
  apply,
  applying,
  successMessage,
}: Props<Report>) {
  const { message } = App.useApp();
  const client = useQueryClient();
  const [isOpen, setOpen] = useState(false);
  const [isApplying, setApplying] = useState(false);
  const [chosen, setChosen] = useState<{ file: File; id: string }>();
  const [readOptions, setReadOptions] = useState<ReadOptions>({});
  const fileProblem = chosen && sizeProblem(chosen.file, megabytes);

  const queryKey = ['import', chosen?.id, readOptions, reportKey];
  const {
    data: report,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey,
    queryFn: chosen && !fileProblem ? () => fetchReport(chosen.file, readOptions) : skipToken,
    // The choices stay on show while the same file is read again.
    placeholderData: (last, query) => (query?.queryKey[1] === chosen?.id ? last : undefined),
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
      await apply(file, previewed, readOptions);
      void message.success(successMessage);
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
          problem={fileProblem}
          disabled={isApplying}
          onChoose={(file) => {
            setChosen({ file, id: file.uid });
            setReadOptions({});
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
            {choices?.(report, readOptions, setReadOptions)}
            <LineNotes type="error" title="This cannot be imported yet" notes={report.problems} />
            <LineNotes type="warning" title="Left out" notes={report.skipped} />
            {report.problems.length === 0 && preview(report)}
          </div>
        )}
      </ImportModal>
    </>
  );
}
