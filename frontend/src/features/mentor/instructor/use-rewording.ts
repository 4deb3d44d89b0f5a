import { useState } from 'react';
import { createStorageItem } from '../../../shared/lib/storage-item';

const isText = (value: unknown) => typeof value === 'string';

/** The learner's new wording of a question, which outlasts the chat's window until it is sent. */
export function useRewording(messageId: string) {
  const key = `academy.mentor.rewording.${messageId}`;
  const storage = createStorageItem('sessionStorage', key, isText);
  const [text, setText] = useState(() => storage.read());

  function update(next: string | null) {
    storage.write(next);
    setText(next);
  }
  return [text, update] as const;
}
