import { createStore } from '../lib/store';

export interface ToastMessage {
  tone?: 'success' | 'destructive';
  title: string;
  description?: string;
}

let lastId = 0;

/** The toast on show, followed by those that wait their turn. */
export const toasts = createStore<(ToastMessage & { id: number })[]>([]);

/** Good news often comes in pairs, so it queues. Bad news does not wait. */
export function showToast(message: ToastMessage) {
  const ahead = message.tone === 'destructive' ? [] : toasts.get();
  if (ahead.some((toast) => toast.title === message.title)) return;
  toasts.set([...ahead, { ...message, id: ++lastId }]);
}

export function dismissToast(id: number) {
  toasts.set(toasts.get().filter((toast) => toast.id !== id));
}
