import type { FormInstance } from 'antd';
import { useState } from 'react';
import { useUser } from '../../../shared/account/user';
import { useLeaveWarning } from '../forms/use-leave-warning';
import { draftsOf, type Draft } from './form-drafts';

/** Keeps a form's values in the browser from each change until they are saved or discarded. */
export function useDraft<Item extends object>(key: string, form: FormInstance, opened?: Item) {
  const drafts = draftsOf(useUser().id);
  const [restored] = useState(() => drafts.all().get(key) as Draft<Item> | undefined);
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
    keep: (from = base) => {
      const isStored = drafts.keep(key, {
        base: from,
        values: form.getFieldsValue(true) as object,
      });
      setBase(from);
      setState(isStored ? 'kept' : 'at risk');
    },
    /** The form holds this version, and nothing else. */
    forget: (shown = base) => {
      drafts.keep(key, null);
      setBase(shown);
      setRestored(false);
      setState('clean');
    },
  };
}

/** It has no item while a new one is being added. */
type Editing<Item> = { item?: Item } | undefined;

/** Which item of a list has its dialog open. It opens by itself on work that was left unsaved. */
export function useEditing<Item>(path: string): [Editing<Item>, (next: Editing<Item>) => void] {
  const drafts = draftsOf(useUser().id);

  return useState<Editing<Item>>(() => {
    const left = [...drafts.all()].find(([key]) => key.split('/')[0] === path);
    return left && { item: left[1].base as Item | undefined };
  });
}
