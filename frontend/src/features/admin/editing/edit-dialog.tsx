import { Form } from 'antd';
import type { ReactNode } from 'react';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { SendOnceDialog } from '../forms/form-dialog';
import { RestoredNotice } from './restored-notice';
import { useDraft } from './use-form-draft';
import { useVersionedSave } from './use-versioned-save';

interface Props<Item> {
  /** Of the list, below `/api/admin`. */
  path: string;
  /** One of them, as in "Add Tool". */
  noun: string;
  /** Absent for a new one, which begins with `defaults`. */
  item?: Item;
  defaults: object;
  readAll: () => Promise<Item[]>;
  width?: number;
  onClosed: () => void;
  children: ReactNode;
}

/** Adds an item to a list or edits one, and keeps what is typed until it is saved or discarded. */
export function EditDialog<Item extends { id: string; version: number }>(props: Props<Item>) {
  const { path, noun, item, defaults, readAll, width, onClosed, children } = props;
  const ownPath = item ? `${path}/${item.id}` : path;
  const [form] = Form.useForm<object>();
  const draft = useDraft(ownPath, form, item);

  const send = (body: object) => api.put(adminPath(ownPath), body);
  const save = useVersionedSave({
    form,
    send,
    recreate: send,
    read: async () => (await readAll()).find(({ id }) => id === item?.id),
    onCombined: draft.keep,
  });
  const write = useWrite(
    (values: object) => (draft.base ? save(values, draft.base) : api.post(adminPath(path), values)),
    {
      done: `${noun} ${item ? 'updated' : 'created'} successfully`,
      form,
      onSuccess() {
        draft.forget();
      },
    },
  );

  return (
    <SendOnceDialog<object, null>
      {...{ form, write, width }}
      title={`${item ? 'Edit' : 'Add'} ${noun}`}
      okText="Save"
      asksToDiscard={draft.isEdited}
      initialValues={draft.initialValues ?? defaults}
      onValuesChange={() => {
        draft.keep();
      }}
      onClosed={() => {
        draft.forget();
        onClosed();
      }}
    >
      {draft.isRestored && <RestoredNotice />}
      {children}
    </SendOnceDialog>
  );
}
