import type { User } from '@academy/api-types';
import { useState } from 'react';

type Person = Pick<User, 'firstName' | 'lastName' | 'email' | 'profileImageUrl'>;

const initial = (name: string | null) => Array.from(name ?? '')[0] ?? '';

export function Avatar({ person }: { person: Person }) {
  const [broken, setBroken] = useState(false);

  return (
    <span
      aria-hidden
      className="grid size-8 shrink-0 place-items-center overflow-hidden rounded-full bg-brand-soft text-xs font-semibold text-brand-ink uppercase"
    >
      {person.profileImageUrl && !broken ? (
        <img
          src={person.profileImageUrl}
          alt=""
          className="size-full object-cover"
          onError={() => {
            setBroken(true);
          }}
        />
      ) : (
        // Drawn like the picture that they stand in for, so they are no label of a button around them.
        <span
          data-initials={
            initial(person.firstName) + initial(person.lastName) || initial(person.email)
          }
          className="before:content-[attr(data-initials)]"
        />
      )}
    </span>
  );
}
