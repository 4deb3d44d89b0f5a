import clsx from 'clsx';
import type { KeyboardEvent, ReactNode } from 'react';
import { Modal } from '../../../shared/ui/dialog';
import { useMentorName } from '../use-mentor-name';
import { useVisibleArea } from './use-screen';

/** A phone has room for neither the panel nor the modal, and gets a `sheet` over the whole screen. */
export type ChatLayout = 'panel' | 'modal' | 'sheet';

interface Props {
  layout: ChatLayout;
  isMinimized: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function ChatFrame({ layout, isMinimized, onClose, children }: Props) {
  const name = useMentorName();
  const visibleArea = useVisibleArea();

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onClose();
  }

  if (layout === 'panel') {
    return (
      <div
        role="dialog"
        aria-label={name}
        data-corner="panel"
        className={clsx(
          'pointer-events-auto fixed right-3 bottom-17 flex max-h-[calc(100dvh-9rem)] w-[384px] animate-arrive flex-col overflow-hidden rounded-card border border-line-strong/50 bg-surface shadow-raised',
          'md:right-6 md:bottom-21 md:max-h-[calc(100dvh-10rem)]',
          !isMinimized && 'h-[500px]',
        )}
        onKeyDown={onKeyDown}
      >
        {children}
      </div>
    );
  }

  return (
    <Modal
      aria-label={name}
      style={layout === 'sheet' ? visibleArea : undefined}
      className={clsx(
        'pointer-events-auto flex-col overflow-hidden open:flex',
        layout === 'sheet'
          ? 'h-dvh max-h-none w-full! max-w-none rounded-none! border-0! pr-[env(safe-area-inset-right)] pb-[env(safe-area-inset-bottom)] pl-[env(safe-area-inset-left)]'
          : 'my-auto h-[600px] max-h-[calc(100dvh-1.5rem)] max-w-2xl',
      )}
      onClose={onClose}
      onKeyDown={onKeyDown}
    >
      {children}
    </Modal>
  );
}
