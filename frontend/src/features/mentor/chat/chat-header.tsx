import { ChevronUp, Maximize2, Minus, PictureInPicture2, Sparkles, Trash2, X } from 'lucide-react';
import { IconButton } from '../icon-button';
import type { WindowState } from '../use-chat-window';
import { useMentorName } from '../use-mentor-name';
import type { ChatLayout } from './chat-frame';

interface Props {
  layout: ChatLayout;
  isMinimized: boolean;
  onState: (state: WindowState) => void;
  /** Left out while there is nothing that can be cleared. */
  onClear?: () => void;
  onClose: () => void;
}

export function ChatHeader({ layout, isMinimized, onState, onClear, onClose }: Props) {
  const name = useMentorName();
  const isPanel = layout === 'panel';

  return (
    <div className="flex items-center p-1 pl-4">
      <Sparkles className="size-4.5 shrink-0 text-brand-ink" />
      <h2 className="ml-2 min-w-0 flex-1 truncate">{name}</h2>
      {onClear && !isMinimized && (
        <IconButton icon={Trash2} label="Clear the conversation" onClick={onClear} />
      )}
      {layout !== 'sheet' && (
        <IconButton
          icon={isPanel ? Maximize2 : PictureInPicture2}
          label={isPanel ? 'Switch to the large window' : 'Switch to the small panel'}
          onClick={() => {
            onState({ layout: isPanel ? 'modal' : 'panel', isMinimized: false });
          }}
        />
      )}
      {isPanel && (
        <IconButton
          icon={isMinimized ? ChevronUp : Minus}
          label={isMinimized ? 'Expand' : 'Minimize'}
          onClick={() => {
            onState({ layout, isMinimized: !isMinimized });
          }}
        />
      )}
      <IconButton icon={X} label="Close" onClick={onClose} />
    </div>
  );
}
