import { Alert, Upload, type UploadFile } from 'antd';

interface Props {
  accept: string;
  /** With its unit. */
  limit: string;
  fileName?: string;
  /** Why the chosen file is not sent. */
  problem?: string | null;
  disabled: boolean;
  onChoose: (file: File & Pick<UploadFile, 'uid'>) => void;
}

/** Takes the file to import, and sends nothing itself. */
export function FileDrop({ accept, limit, fileName, problem, disabled, onChoose }: Props) {
  return (
    <>
      <Upload.Dragger
        accept={accept}
        disabled={disabled}
        showUploadList={false}
        beforeUpload={(file) => {
          onChoose(file);
          return false;
        }}
      >
        <p className="font-semibold wrap-anywhere">
          {fileName ?? 'Choose a file, or drop it here'}
        </p>
        <p className="text-muted">At most {limit}. Nothing changes until you confirm.</p>
      </Upload.Dragger>
      {problem && <Alert showIcon type="error" title={problem} />}
    </>
  );
}
