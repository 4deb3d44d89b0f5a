import { Button } from '../ui/button';
import { readNumber, type NumberRule } from './read-number';

interface Props {
  text: string;
  rule: NumberRule;
  /** It should move the focus: the button is about to go, and the focus would go with it. */
  onChoose: (text: string) => void;
}

/** The answers to "Do you mean…?", while a text has two meanings. */
export function NumberChoices({ text, rule, onChoose }: Props) {
  const reading = readNumber(text, rule);
  if (reading.status !== 'ambiguous') return null;

  return (
    <div role="group" aria-label={reading.message} className="mt-2 flex flex-wrap gap-1.5">
      {reading.choices.map((choice) => (
        <Button
          key={choice}
          variant="secondary"
          size="small"
          className="min-w-9"
          onClick={() => {
            onChoose(choice);
          }}
        >
          {choice}
        </Button>
      ))}
    </div>
  );
}
