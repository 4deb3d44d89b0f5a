import { useQuery, useQueryClient } from '@tanstack/react-query';
import { App, Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { explain } from '../../../shared/api/errors';
import { refreshSite } from '../../../shared/site/queries';
import { useAdminMutation } from '../api/use-admin-mutation';
import { isSame, showValues } from '../editing/form-values';
import { RestoredNotice } from '../editing/restored-notice';
import { useFormDraft } from '../editing/use-form-draft';
import { useVersionedSave } from '../editing/use-versioned-save';
import { QueryResult } from '../ui/query-result';
import { DISCARD, useConfirm } from '../ui/use-confirm';
import {
  UploadsContext,
  usePendingUploads,
  WAITING_FOR_UPLOAD,
} from '../uploads/use-pending-uploads';
import { openedSettingsQuery } from './queries';

/** `Stored` is what the server has, and `Values` what the form sends. */
interface Props<Stored, Values> {
  id: string;
  title: string;
  about: ReactNode;
  read: () => Promise<Stored>;
  /** `base` is what the edit began from. Answers with what `read` would now give. */
  save: (body: Values, base: Stored) => Promise<Stored>;
  /** Goes above the fields, and is about what is stored. */
  notice?: (stored: Stored) => ReactNode;
  children: ReactNode;
}

export function SettingsForm<Stored extends { version: number }, Values extends object>(
  props: Props<Stored, Values>,
) {
  const { id, title, about, read } = props;
  const load = useQuery(openedSettingsQuery(id, read));

  return (
    <section className="max-w-3xl">
      <h3 className="text-lg">{title}</h3>
      <p className="mt-1 mb-5 text-muted">{about}</p>
      <QueryResult load={load} what="these settings">
        {(stored) => <Editor {...props} opened={stored} />}
      </QueryResult>
    </section>
  );
}

function Editor<Stored extends { version: number }, Values extends object>({
  id,
  read,
  save: send,
  notice,
  children,
  opened,
}: Props<Stored, Values> & { opened: Stored }) {
  const client = useQueryClient();
  const { message } = App.useApp();
  const confirm = useConfirm();
  const uploads = usePendingUploads();
  const [form] = Form.useForm<Values>();
  const draft = useFormDraft(`settings/${id}`, form, opened);
  const base = draft.base ?? opened;

  const save = useVersionedSave({
    form,
    read,
    send: (body) => send(body, base),
    onCombined: draft.save,
  });
  const mutation = useAdminMutation(
    async (values: Values) => {
      const sent: unknown = form.getFieldsValue(true);
      const saved = await save(values, base);
      // What was typed while the save was on its way is still to be saved.
      if (!isSame(form.getFieldsValue(true), sent)) {
        draft.save(saved);
        return;
      }
      // New rows now have the ids by which the next save must name them.
      showValues(form, saved);
      draft.clear(saved);
    },
    { successMessage: 'Saved', form, onSuccess: () => void refreshSite(client) },
  );

  async function discard() {
    const stored = await read();
    form.resetFields();
    showValues(form, stored);
    draft.clear(stored);
  }

  const showError = (error: unknown) => void message.error(explain(error), 6);

  return (
    <Form
      form={form}
      name={id}
      layout="vertical"
      initialValues={draft.initialValues}
      requiredMark="optional"
      scrollToFirstError={{ block: 'center', focus: true }}
      onValuesChange={() => {
        draft.save();
      }}
      onSubmitCapture={uploads.holdSubmit(form)}
      onFinish={(values) => {
        if (!mutation.isPending) mutation.mutate(values);
      }}
    >
      {draft.isRestored && <RestoredNotice />}
      {notice?.(base)}
      <UploadsContext value={uploads.track}>{children}</UploadsContext>
      <div className="flex flex-wrap items-center gap-3 border-t pt-4">
        <Button type="primary" htmlType="submit" loading={mutation.isPending || uploads.isWaiting}>
          {uploads.isWaiting ? WAITING_FOR_UPLOAD : 'Save'}
        </Button>
        {draft.isEdited && (
          <Button
            onClick={() => {
              confirm(DISCARD, () => discard().catch(showError));
            }}
          >
            Discard changes
          </Button>
        )}
      </div>
    </Form>
  );
}
