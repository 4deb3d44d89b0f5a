import { CancelledError } from '@tanstack/react-query';
import { App, type FormInstance } from 'antd';
import { hasCode, hasStatus } from '../../../shared/api/errors';
import { combine, isSame, showValues } from './form-values';
import { useConflictPrompt } from './use-conflict-prompt';

interface Options<Values, Item, Answer> {
  form: FormInstance<Values>;
  /** The item as it is stored now. */
  read: () => Promise<Item | undefined>;
  send: (body: Values & { version: number }) => Promise<Answer>;
  /** Saves the values although the item is gone. Absent if that cannot be done. */
  recreate?: (values: Values) => Promise<Answer>;
  /** The form has taken in another admin's changes, and is an edit of their version from here on. */
  onCombined: (theirs: Item) => void;
}

/** Saves an edit with the version that it began from. On a conflict, the form keeps the admin's work. */
export function useVersionedSave<Values extends object, Item extends { version: number }, Answer>({
  form,
  read,
  send,
  recreate,
  onCombined,
}: Options<Values, Item, Answer>) {
  const { message } = App.useApp();
  const ask = useConflictPrompt();

  async function save(values: Values, base: Item, version = base.version): Promise<Answer> {
    try {
      return await send({ ...values, version });
    } catch (error) {
      if (recreate && hasStatus(error, 404)) {
        if ((await ask('deleted')) === 'overwrite') return recreate(values);
        throw new CancelledError();
      }
      const theirs = hasCode(error, 'stale_version') ? await read() : undefined;
      if (!theirs) throw error;

      // Their change was to fields that this form does not have, such as a course's status.
      const isUntouched = (name: string) =>
        isSame(Reflect.get(base, name), Reflect.get(theirs, name));
      if (theirs.version !== version && Object.keys(values).every(isUntouched)) {
        return save(values, base, theirs.version);
      }

      const choice = await ask('changed');
      if (choice === 'overwrite') return save(values, base, theirs.version);
      if (choice === 'combine') {
        showValues(form, combine(base, form.getFieldsValue(), theirs));
        onCombined(theirs);
        void message.info('Their changes are in the form. Check it, and save again.', 6);
      }
      throw new CancelledError();
    }
  }

  return (values: Values, base: Item) => save(values, base);
}
