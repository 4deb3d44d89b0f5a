import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react';
import { listen } from '../lib/listen';

/** A disclosure of plain links, which Tab goes through. An ARIA menu is for commands. */
export function useDropdown() {
  const [isOpen, setOpen] = useState(false);
  const container = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const panelId = useId();

  function close() {
    setOpen(false);
    button.current?.focus();
  }

  useEffect(() => {
    if (!isOpen) return undefined;
    return listen(document, ['pointerdown', 'focusin'], ({ target }) => {
      if (!container.current?.contains(target as Node)) setOpen(false);
    });
  }, [isOpen]);

  return {
    isOpen,
    close,
    panelId,
    containerProps: {
      ref: container,
      onKeyDown: ({ key }: KeyboardEvent) => {
        if (key === 'Escape') close();
      },
    },
    buttonProps: {
      ref: button,
      'aria-expanded': isOpen,
      'aria-controls': isOpen ? panelId : undefined,
      onClick: () => {
        setOpen(!isOpen);
      },
    },
  };
}
