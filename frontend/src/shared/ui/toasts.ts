import { createStore } from '../lib/store';

export interface ToastMessage {
  tone?: 'success' | 'info' | 'destructive';
  title: string;
  description?: string;
}

let lastId = 0;

/** The toast on show, followed by those that wait their turn. */
export const toasts = createStore<(ToastMessage & { id: number })[]>([]);

const isSuccess = (message: ToastMessage) => (message.tone ?? 'success') === 'success';

/** Good news often comes in pairs, so it queues behind other good news. All else is replaced. */
export function showToast(message: ToastMessage) {
  const ahead = isSuccess(message) ? toasts.get().filter(isSuccess) : [];
  if (ahead.some((toast) => toast.title === message.title)) return;
  lastId += 1;
  toasts.set([...ahead, { ...message, id: lastId }]);
}

export function dismissToast(id: number) {
  toasts.set(toasts.get().filter((toast) => toast.id !== id));
}
