import { SelectField } from '../../shared/form/field';
import { SPEEDS, type Preferences } from './preferences';
import { chooseVoice, rankVoices, speaks } from './voices';

interface Props {
  voices: SpeechSynthesisVoice[];
  language: string;
  preferences: Preferences;
  onChange: (preferences: Preferences) => void;
}

export function VoiceSettings({ voices, language, preferences, onChange }: Props) {
  const ranked = rankVoices(voices, language);
  const chosen = chooseVoice(voices, language, preferences.voices[language]);

  return (
    <div className="grid grid-cols-1 gap-4">
      <SelectField
        name="speed"
        label="Speed"
        data-first-focus
        value={preferences.speed}
        onChange={({ target }) => {
          onChange({ ...preferences, speed: Number(target.value) });
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed === 1 ? 'Normal' : `${speed}×`}
          </option>
        ))}
      </SelectField>
      <SelectField
        name="voice"
        label="Voice"
        hint={
          chosen?.localService
            ? 'This voice runs on your device.'
            : 'Your browser sends the text to this voice’s provider.'
        }
        value={chosen?.voiceURI}
        onChange={({ target }) => {
          onChange({ ...preferences, voices: { ...preferences.voices, [language]: target.value } });
        }}
      >
        <VoiceGroup
          label="For this lesson"
          voices={ranked.filter((voice) => speaks(voice, language))}
        />
        <VoiceGroup
          label="Other languages"
          voices={ranked.filter((voice) => !speaks(voice, language))}
        />
      </SelectField>
    </div>
  );
}

function VoiceGroup({ label, voices }: { label: string; voices: SpeechSynthesisVoice[] }) {
  if (voices.length === 0) return null;

  return (
    <optgroup label={label}>
      {voices.map(({ voiceURI, name, lang, localService }) => (
        <option key={`${voiceURI} ${lang}`} value={voiceURI}>
          {name} ({localService ? lang : `${lang}, online`})
        </option>
      ))}
    </optgroup>
  );
}
