import { CancelledError } from '@tanstack/react-query';
import { App, type FormInstance } from 'antd';
import { hasCode, hasStatus } from '../../../shared/api/errors';
import { useAskAboutClash } from './use-conflict-prompt';
import { combine, showValues } from './form-values';

interface Options<Item, Answer> {
  form: FormInstance;
  /** The item as it is stored now. */
  read: () => Promise<Item | undefined>;
  send: (body: object) => Promise<Answer>;
  /** Saves the values although the item is gone. Absent if that cannot be done. */
  recreate?: (values: object) => Promise<Answer>;
  /** The form has taken in another admin's changes, and is an edit of their version from here on. */
  onCombined: (theirs: Item) => void;
}

/** Saves an edit with the version that it began from. On a clash, the form keeps the admin's work. */
export function useVersionedSave<Item extends { version: number }, Answer>(
  options: Options<Item, Answer>,
) {
  const { form, read, send, recreate, onCombined } = options;
  const { message } = App.useApp();
  const ask = useAskAboutClash();

  async function save(values: object, base: Item, version = base.version): Promise<Answer> {
    try {
      return await send({ ...values, version });
    } catch (error) {
      if (recreate && hasStatus(error, 404)) {
        if ((await ask('deleted')) === 'overwrite') return recreate(values);
        throw new CancelledError();
      }
      const theirs = hasCode(error, 'stale_version') ? await read() : undefined;
      if (!theirs) throw error;

      const choice = await ask('changed');
      if (choice === 'overwrite') return save(values, base, theirs.version);
      if (choice === 'combine') {
        showValues(form, combine(base, form.getFieldsValue() as object, theirs));
        onCombined(theirs);
        void message.info('Their changes are in the form. Check it, and save again.', 6);
      }
      throw new CancelledError();
    }
  }

  return (values: object, base: Item) => save(values, base);
}
