import { Volume2 } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { ignoreDoubleClick } from '../../shared/lib/ignore-double-click';
import { listen } from '../../shared/lib/listen';
import { Button } from '../../shared/ui/button';
import { listPassages } from './passages';
import { Player } from './player';
import { Reader } from './reader';
import { useReadingMark } from './use-reading-mark';
import { useVoices } from './voices';

interface Props {
  /** Holds the section's title and lesson. */
  text: HTMLElement;
  onPlaying: (isPlaying: boolean) => void;
}

/** Reads a section with one of the browser's voices, for as long as it is mounted. */
export function ReadAloud({ text, onPlaying }: Props) {
  const voices = useVoices();
  const [reader] = useState(() => new Reader());
  const reading = useSyncExternalStore(reader.state.subscribe, reader.state.get);
  const { status, passages, index } = reading;
  const mainButton = useFocusHandover();
  useReadingMark(status === 'stopped' ? undefined : passages[index]?.element);

  useEffect(() => {
    const stop = () => {
      reader.stop();
    };
    // Chrome would go on speaking after the page has gone.
    const stopListening = listen(window, ['pagehide'], stop);
    return () => {
      stopListening();
      stop();
    };
  }, [reader]);

  useEffect(() => {
    if (status !== 'playing') return undefined;
    onPlaying(true);
    return () => {
      onPlaying(false);
    };
  }, [status, onPlaying]);

  if (status !== 'stopped') {
    return <Player reader={reader} reading={reading} voices={voices} playRef={mainButton} />;
  }
  if (voices.length === 0) return null;

  return (
    <Button
      ref={mainButton}
      variant="ghost"
      size="small"
      className="float-end -me-3 -mt-2 -mb-2 print:hidden"
      onClick={() => {
        ignoreDoubleClick();
        reader.start(listPassages(text));
      }}
    >
      <Volume2 /> Listen
    </Button>
  );
}

/** The player and the Listen button replace each other. The focus goes from one to the other. */
function useFocusHandover() {
  const hadFocus = useRef(false);

  return useCallback((button: HTMLButtonElement | null) => {
    if (hadFocus.current) button?.focus({ preventScroll: true });
    hadFocus.current = false;
    const controls = button?.closest('[role=group]') ?? button;
    return () => {
      hadFocus.current = controls?.contains(document.activeElement) ?? false;
    };
  }, []);
}
