import { createStore } from '../../shared/lib/store';
import { detectLanguage } from './detect-language';
import type { Passage } from './passages';
import { readPreferences, writePreferences, type Preferences } from './preferences';
import { splitText } from './split-text';
import { chooseVoice } from './voices';

export interface Reading {
  status: 'stopped' | 'playing' | 'paused' | 'failed';
  passages: Passage[];
  /** The passage that is being read. */
  index: number;
  language: string;
  preferences: Preferences;
}

/** Speaks passages one after another, a few sentences at a time. */
export class Reader {
  readonly state = createStore<Reading>({
    status: 'stopped',
    passages: [],
    index: 0,
    language: 'en',
    preferences: readPreferences(),
  });

  /** What is left of the current passage. The first part is the one being spoken. */
  private parts: string[] = [];
  /** Also keeps it from being collected, after which Chrome would not report its end. */
  private utterance: SpeechSynthesisUtterance | null = null;

  start(passages: Passage[]) {
    this.update({ passages, language: detectLanguage(passages.map(({ text }) => text).join(' ')) });
    this.goTo(0);
  }

  goTo(index: number) {
    const passage = this.state.get().passages[index];
    if (!passage) {
      this.stop();
      return;
    }
    this.parts = splitText(passage.text);
    this.update({ index });
    this.play();
  }

  play() {
    this.silence();
    const { passages, index, language: usual, preferences } = this.state.get();
    const language = passages[index]?.language ?? usual;
    const voice = chooseVoice(speechSynthesis.getVoices(), language, preferences.voices[language]);

    const utterance = new SpeechSynthesisUtterance(this.parts[0]);
    utterance.voice = voice ?? null;
    // Android goes by the language, and not by the voice.
    utterance.lang = voice?.lang ?? language;
    utterance.rate = preferences.speed;
    utterance.onend = () => {
      if (this.utterance === utterance) this.goOn();
    };
    utterance.onerror = ({ error }) => {
      if (this.utterance !== utterance) return;
      this.utterance = null;
      // Another tab or a phone call has taken the voice.
      this.update({
        status: error === 'interrupted' || error === 'canceled' ? 'paused' : 'failed',
      });
    };

    this.utterance = utterance;
    this.update({ status: 'playing' });
    speechSynthesis.speak(utterance);
  }

  /** The browser's own pause cannot be resumed on Android, so the current part is begun again. */
  pause() {
    this.silence();
    this.update({ status: 'paused' });
  }

  stop() {
    this.silence();
    this.update({ status: 'stopped' });
  }

  setPreferences(preferences: Preferences) {
    writePreferences(preferences);
    this.update({ preferences });
    if (this.state.get().status === 'playing') this.play();
  }

  private goOn() {
    this.utterance = null;
    this.parts.shift();
    if (this.parts.length > 0) this.play();
    else this.goTo(this.state.get().index + 1);
  }

  private silence() {
    if (!this.utterance) return;
    this.utterance = null;
    speechSynthesis.cancel();
  }

  private update(changes: Partial<Reading>) {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
