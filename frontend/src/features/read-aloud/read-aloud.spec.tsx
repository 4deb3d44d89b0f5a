import { jest } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { aModule, aSection, openApp, passTime } from '../../testing';
import '../../testing/dialogs';

const aVoice = (name: string, lang: string, localService: boolean) => ({
  name,
  voiceURI: name,
  lang,
  localService,
  default: false,
});
const VOICES = [
  aVoice('Marie', 'fr-FR', true),
  aVoice('Cloud', 'en-US', false),
  aVoice('Kate', 'en-GB', true),
];

class FakeUtterance {
  onend?: () => void;
  onerror?: (event: { error: string }) => void;
  constructor(readonly text: string) {}
}

class FakeSpeech extends EventTarget {
  voices = VOICES;
  current: FakeUtterance | undefined;

  getVoices = () => this.voices;

  speak(utterance: FakeUtterance) {
    this.current = utterance;
  }

  cancel() {
    this.end('interrupted');
  }

  end(error?: string) {
    const { current } = this;
    this.current = undefined;
    if (error) current?.onerror?.({ error });
    else current?.onend?.();
  }
}

let speech: FakeSpeech;
const finish = (error?: string) => act(() => speech.end(error));

beforeEach(() => {
  speech = new FakeSpeech();
  Object.assign(globalThis, { speechSynthesis: speech, SpeechSynthesisUtterance: FakeUtterance });
});
afterAll(() => {
  Reflect.deleteProperty(globalThis, 'speechSynthesis');
  Reflect.deleteProperty(globalThis, 'SpeechSynthesisUtterance');
});

function openLesson() {
  const sections = [aSection('rules', 'The first.\n\nThe second.'), aSection('drafts')];
  return openApp('/module/basics', {
    'GET /api/modules/basics': aModule({ content: { sections } }),
  });
}

describe('reading aloud', () => {
  it('is offered only once the browser has a voice', async () => {
    speech.voices = [];
    openLesson();
    await screen.findByText('The first.');
    expect(screen.queryByRole('button', { name: 'Listen' })).toBeNull();

    speech.voices = VOICES;
    act(() => void speech.dispatchEvent(new Event('voiceschanged')));

    expect(await screen.findByRole('button', { name: 'Listen' })).toBeVisible();
  });

  it('marks each paragraph, pauses, and gives the focus back at the end', async () => {
    const { press } = openLesson();
    await press('Listen');
    expect(speech.current).toMatchObject({ text: 'About rules', voice: { name: 'Kate' }, rate: 1 });
    expect(screen.getByRole('button', { name: 'Pause' })).toHaveFocus();

    finish();
    expect(screen.getByText('The first.')).toHaveAttribute('data-reading');
    await press('Pause');
    expect(speech.current).toBeUndefined();
    await press('Resume');
    expect(speech.current?.text).toBe('The first.');
    finish();
    finish();

    expect(document.querySelector('[data-reading]')).toBeNull();
    expect(screen.getByRole('button', { name: 'Listen' })).toHaveFocus();
  });

  it('stops on leaving the section, and remembers the speed and the voice', async () => {
    const { press, user } = openLesson();
    await press('Listen');
    await press('Speed and voice');
    await user.selectOptions(screen.getByLabelText('Speed'), '1.5');
    await user.selectOptions(screen.getByLabelText('Voice'), 'Cloud');
    await press('Close');

    await press('Next');
    await screen.findByText('The text of drafts.');
    expect(speech.current).toBeUndefined();

    await press('Listen');
    expect(speech.current).toMatchObject({
      text: 'About drafts',
      voice: { name: 'Cloud' },
      rate: 1.5,
    });
  });

  it('says so when a voice fails', async () => {
    const { press } = openLesson();
    await press('Listen');

    finish('network');

    expect(screen.getByRole('alert')).toHaveTextContent('This voice could not read the text.');
  });

  it('counts as study time without any input', async () => {
    jest.useFakeTimers({ advanceTimers: true });
    const { api, press } = openLesson();
    await press('Listen');

    await passTime(300_000);

    const reports = api.listBodies('POST /api/study-time') as { seconds: number }[];
    expect(reports.reduce((sum, { seconds }) => sum + seconds, 0)).toBeGreaterThan(240);
  });
});
