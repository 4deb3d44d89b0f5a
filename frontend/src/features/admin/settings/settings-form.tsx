import { useQuery, useQueryClient } from '@tanstack/react-query';
import { App, Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { explain } from '../../../shared/api/errors';
import { refreshSite } from '../../../shared/site/queries';
import { RestoredNotice } from '../editing/restored-notice';
import { useDraft } from '../editing/use-form-draft';
import { useVersionedSave } from '../editing/use-versioned-save';
import { isSame, showValues } from '../editing/form-values';
import { useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { DISCARD, useConfirm } from '../ui/use-confirm';
import { UploadsContext, useUploads, WAITING_FOR_UPLOAD } from '../uploads/use-pending-uploads';

interface Props<Value> {
  id: string;
  title: string;
  about: ReactNode;
  read: () => Promise<Value>;
  /** Answers with what `read` would now give. */
  save: (body: object) => Promise<Value>;
  /** Goes above the fields, and is about what is stored. */
  notice?: (stored: Value) => ReactNode;
  children: ReactNode;
}

export function SettingsForm<Value extends { version: number }>(props: Props<Value>) {
  const { id, title, about, read } = props;
  // A form must not open on an old copy, so none is kept.
  const load = useQuery({ queryKey: ['admin', 'settings', id], queryFn: read, gcTime: 0 });

  return (
    <section className="max-w-3xl">
      <h2 className="text-lg">{title}</h2>
      <p className="mt-1 mb-5 text-muted">{about}</p>
      <Read load={load} what="these settings">
        {(stored) => <Editor {...props} opened={stored} />}
      </Read>
    </section>
  );
}

function Editor<Value extends { version: number }>(props: Props<Value> & { opened: Value }) {
  const { id, read, save: send, notice, children, opened } = props;
  const client = useQueryClient();
  const { message } = App.useApp();
  const confirm = useConfirm();
  const uploads = useUploads();
  const [form] = Form.useForm<object>();
  const draft = useDraft(`settings/${id}`, form, opened);
  const base = draft.base ?? opened;

  const save = useVersionedSave({ form, read, send, onCombined: draft.keep });
  const write = useWrite(
    async (values: object) => {
      const sent: unknown = form.getFieldsValue(true);
      const saved = await save(values, base);
      // What was typed while the save was on its way is still to be saved.
      if (isSame(form.getFieldsValue(true), sent)) draft.forget(saved);
      else draft.keep(saved);
    },
    { done: 'Saved', form, onSuccess: () => void refreshSite(client) },
  );

  async function discard() {
    const stored = await read();
    form.resetFields();
    showValues(form, stored);
    draft.forget(stored);
  }

  const complain = (error: unknown) => void message.error(explain(error), 6);

  return (
    <Form
      form={form}
      name={id}
      layout="vertical"
      initialValues={draft.initialValues}
      requiredMark="optional"
      scrollToFirstError={{ block: 'center', focus: true }}
      onValuesChange={() => {
        draft.keep();
      }}
      onSubmitCapture={uploads.holdSubmit(form)}
      onFinish={(values) => {
        if (!write.isPending) write.mutate(values);
      }}
    >
      {draft.isRestored && <RestoredNotice />}
      {notice?.(base)}
      <UploadsContext value={uploads.track}>{children}</UploadsContext>
      <div className="flex flex-wrap items-center gap-3 border-t pt-4">
        <Button type="primary" htmlType="submit" loading={write.isPending || uploads.isWaiting}>
          {uploads.isWaiting ? WAITING_FOR_UPLOAD : 'Save'}
        </Button>
        {draft.isEdited && (
          <Button
            onClick={() => {
              confirm(DISCARD, () => discard().catch(complain));
            }}
          >
            Discard changes
          </Button>
        )}
      </div>
    </Form>
  );
}
