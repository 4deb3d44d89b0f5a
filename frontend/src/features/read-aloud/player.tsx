import {
  Pause,
  Play,
  Settings2,
  SkipBack,
  SkipForward,
  Square,
  type LucideIcon,
} from 'lucide-react';
import { useState, type Ref } from 'react';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import type { Reader, Reading } from './reader';
import { VoiceSettings } from './voice-settings';

interface Props {
  reader: Reader;
  reading: Reading;
  voices: SpeechSynthesisVoice[];
  playRef: Ref<HTMLButtonElement>;
}

/**
 * Stays under the header, in the room that the page's scroll padding leaves there. Its buttons
 * undo that padding, or the page would scroll to bring the one with the focus clear of it.
 */
export function Player({ reader, reading, voices, playRef }: Props) {
  const { status, index, language, preferences } = reading;
  const [showsSettings, setShowsSettings] = useState(false);
  const isPlaying = status === 'playing';

  return (
    <div
      role="group"
      aria-label="Reading aloud"
      className="sticky top-(--top-bar-height) z-10 -mx-3 mb-4 border-b bg-surface px-3 py-1 print:hidden [&_button]:-scroll-mt-12"
    >
      <div className="flex items-center">
        <Button
          ref={playRef}
          size="small"
          className="me-2 w-26"
          onClick={() => {
            if (isPlaying) reader.pause();
            else reader.play();
          }}
        >
          {isPlaying ? <Pause /> : <Play />} {isPlaying ? 'Pause' : 'Resume'}
        </Button>
        <IconButton
          icon={SkipBack}
          label="Previous paragraph"
          onClick={() => {
            reader.goTo(Math.max(0, index - 1));
          }}
        />
        <IconButton
          icon={SkipForward}
          label="Next paragraph"
          onClick={() => {
            reader.goTo(index + 1);
          }}
        />
        <IconButton
          icon={Square}
          label="Stop"
          onClick={() => {
            reader.stop();
          }}
        />
        <span className="flex-1" />
        <IconButton
          icon={Settings2}
          label="Speed and voice"
          onClick={() => {
            setShowsSettings(true);
          }}
        />
      </div>
      {status === 'failed' && (
        <p role="alert" className="py-1 text-sm text-danger">
          This voice could not read the text. Try again, or choose another voice.
        </p>
      )}
      {showsSettings && (
        <Dialog
          title="Speed and voice"
          onClose={() => {
            setShowsSettings(false);
          }}
        >
          <VoiceSettings
            voices={voices}
            language={language}
            preferences={preferences}
            onChange={(changed) => {
              reader.setPreferences(changed);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

function IconButton({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}) {
  return (
    <Button variant="ghost" size="small" aria-label={label} title={label} onClick={onClick}>
      <Icon />
    </Button>
  );
}
