import { useEffect, useState } from 'react';
import { listen } from '../../shared/lib/listen';

/** Android writes `en_GB`. */
const toTag = (language: string) => language.toLowerCase().replace('_', '-');

export const speaks = (voice: SpeechSynthesisVoice, language: string) =>
  toTag(voice.lang).split('-')[0] === toTag(language).split('-')[0];

/** Best first: in the text's language, on the device, in the learner's accent, the system's own. */
export function rankVoices(voices: SpeechSynthesisVoice[], language: string) {
  const accents = navigator.languages.map(toTag);
  const score = (voice: SpeechSynthesisVoice) =>
    8 * Number(speaks(voice, language)) +
    4 * Number(voice.localService) +
    2 * Number(accents.includes(toTag(voice.lang))) +
    Number(voice.default);
  return voices.toSorted((a, b) => score(b) - score(a));
}

export function chooseVoice(voices: SpeechSynthesisVoice[], language: string, chosenUri?: string) {
  return voices.find(({ voiceURI }) => voiceURI === chosenUri) ?? rankVoices(voices, language)[0];
}

const canSpeak = () => typeof speechSynthesis !== 'undefined';

/** Most browsers have none at first, and find them a moment later. */
export function useVoices(): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState(() => (canSpeak() ? speechSynthesis.getVoices() : []));

  useEffect(() => {
    // Before version 16, Safari has its voices from the start, and no events.
    if (!canSpeak() || !('addEventListener' in speechSynthesis)) return undefined;
    const read = () => {
      setVoices(speechSynthesis.getVoices());
    };
    read();
    return listen(speechSynthesis, ['voiceschanged'], read);
  }, []);

  return voices;
}
