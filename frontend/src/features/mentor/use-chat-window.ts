import { useState } from 'react';
import { showToast } from '../../shared/ui/toasts';
import type { Chat } from './chat/chat';

export interface WindowState {
  layout: 'panel' | 'modal';
  isMinimized: boolean;
}

/** Not `lazy`: if its code failed to arrive, that would take the screen down. */
async function loadChat() {
  try {
    return (await import('./chat/chat')).Chat;
  } catch {
    showToast({
      tone: 'destructive',
      title: 'The mentor could not be opened',
      description: 'Check your connection, then reload the page.',
    });
    return null;
  }
}

export function useChatWindow() {
  const [opened, setOpened] = useState<{ Chat: typeof Chat } | null>(null);
  const [state, setState] = useState<WindowState>({ layout: 'panel', isMinimized: false });

  return {
    opened,
    state,
    setState,
    /** Says whether it could. */
    open: async () => {
      const Chat = await loadChat();
      if (Chat) setOpened({ Chat });
      setState(({ layout }) => ({ layout, isMinimized: false }));
      return Chat !== null;
    },
    close: () => {
      setOpened(null);
    },
  };
}
