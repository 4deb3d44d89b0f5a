import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useAdminMutation } from '../api/use-admin-mutation';
import { FormDialog } from '../forms/form-dialog';
import type { Collection, Versioned } from './collection';
import { draftKey } from './form-drafts';
import { RestoredNotice } from './restored-notice';
import { useFormDraft } from './use-form-draft';
import { useVersionedSave } from './use-versioned-save';

/** What `EditRoutes` gives the dialog that it opens. */
export interface EditDialogProps<Item> {
  /** Absent for a new one. */
  item?: Item;
  onClosed: () => void;
}

interface Props<Item extends Versioned, Values> extends EditDialogProps<Item> {
  collection: Collection<Item, Values>;
  /** One of them, as in "Add Tool". */
  noun: string;
  /** What a new one begins with. */
  defaults: Partial<Values>;
  width?: number;
  children: ReactNode;
}

/** Adds an item to a list or edits one, and keeps what is typed until it is saved or discarded. */
export function EditDialog<Item extends Versioned, Values extends object>({
  collection,
  noun,
  item,
  defaults,
  width,
  onClosed,
  children,
}: Props<Item, Values>) {
  const [form] = Form.useForm<Values>();
  const draft = useFormDraft(draftKey(collection.name, item?.id), form, item);

  const send = (values: Values & { version?: number }) =>
    item ? collection.update(item.id, values) : collection.create(values);
  const saveEdit = useVersionedSave({
    form,
    send,
    recreate: send,
    read: async () => (await collection.list()).find(({ id }) => id === item?.id),
    onCombined: draft.save,
  });
  const mutation = useAdminMutation(
    (values: Values) => (draft.base ? saveEdit(values, draft.base) : send(values)),
    {
      successMessage: `${noun} ${item ? 'updated' : 'created'} successfully`,
      form,
      onSuccess() {
        draft.clear();
      },
    },
  );

  return (
    <FormDialog
      title={`${item ? 'Edit' : 'Add'} ${noun}`}
      okText="Save"
      width={width}
      form={form}
      mutation={mutation}
      asksToDiscard={draft.isEdited}
      initialValues={draft.initialValues ?? defaults}
      onValuesChange={() => {
        draft.save();
      }}
      onClosed={() => {
        draft.clear();
        onClosed();
      }}
    >
      {draft.isRestored && <RestoredNotice />}
      {children}
    </FormDialog>
  );
}
