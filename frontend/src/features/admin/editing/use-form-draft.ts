import type { FormInstance } from 'antd';
import { useState } from 'react';
import { useUser } from '../../../shared/account/user';
import { useLeaveWarning } from '../forms/use-leave-warning';
import { formDrafts } from './form-drafts';
import { isObject } from './unsaved-store';

/** Keeps a form's values in the browser from each change until they are saved or discarded. */
export function useFormDraft<Item extends object>(key: string, form: FormInstance, opened?: Item) {
  const drafts = formDrafts<Item>(useUser().id);
  const [restored] = useState(() => drafts.list().get(key));
  const [base, setBase] = useState(restored ? restored.base : opened);
  const [isRestored, setRestored] = useState(restored !== undefined);
  const [state, setState] = useState<'clean' | 'kept' | 'at risk'>(restored ? 'kept' : 'clean');
  useLeaveWarning(state === 'at risk');

  return {
    base,
    initialValues: restored?.values ?? opened,
    isEdited: state !== 'clean',
    isRestored,
    /** Keeps what the form holds now, as an edit of this version. */
    save: (from = base) => {
      const values: unknown = form.getFieldsValue(true);
      const isStored = isObject(values) && drafts.save(key, { base: from, values });
      setBase(from);
      setState(isStored ? 'kept' : 'at risk');
    },
    /** The form holds this version, and nothing else. */
    clear: (shown = base) => {
      drafts.save(key, null);
      setBase(shown);
      setRestored(false);
      setState('clean');
    },
  };
}
