import type { FieldErrors } from '@academy/api-types';
import { useState, type ChangeEvent } from 'react';
import { EMAIL_INPUT } from '../../shared/form/email-input';
import { TextAreaField, TextField } from '../../shared/form/field';
import { FieldErrorsContext } from '../../shared/form/form';
import type { Answers } from '../../shared/onboarding/stored-answers';
import { validateDetails, type Detail } from './steps';

interface Props {
  answers: Answers;
  /** What the server found wrong. */
  refused: FieldErrors;
  onChange: (changes: Partial<Answers>) => void;
}

export function DetailsFields({ answers, refused, onChange }: Props) {
  // A field that has not had its turn yet is not wrong.
  const [blurred, setBlurred] = useState<string[]>([]);
  const problems = Object.entries(validateDetails(answers)).filter(([name]) =>
    blurred.includes(name),
  );

  const bind = (name: Detail, maxLength: number) => ({
    name,
    maxLength,
    value: answers[name],
    required: name !== 'phone',
    onChange(event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      onChange({ [name]: event.target.value });
    },
    onBlur() {
      setBlurred([...blurred, name]);
    },
  });

  return (
    <FieldErrorsContext value={{ ...refused, ...Object.fromEntries(problems) }}>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <div className="grid grid-cols-1 gap-4 sm:col-span-2">
          <TextField
            {...bind('businessName', 200)}
            label="Business name"
            autoComplete="organization"
          />
          <TextAreaField
            {...bind('businessDescription', 4000)}
            label="What does your business do?"
            hint="A sentence is enough: what you sell, and to whom."
          />
        </div>
        <TextField {...bind('firstName', 100)} label="First name" autoComplete="given-name" />
        <TextField {...bind('lastName', 100)} label="Last name" autoComplete="family-name" />
        <TextField
          {...bind('email', 254)}
          label="E-mail address"
          {...EMAIL_INPUT}
          autoComplete="email"
        />
        <TextField {...bind('phone', 40)} label="Phone (optional)" type="tel" autoComplete="tel" />
      </div>
    </FieldErrorsContext>
  );
}
