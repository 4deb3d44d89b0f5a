import { createContext, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { usePathInCourse } from '../../../shared/course/current-course';
import type { FieldSpec, Texts } from './fields';
import { fromSearch, toSearch } from './search-params';

/** Spares half a number a complaint, and keeps within Safari's limit on changes of address. */
const PAUSE_MS = 400;

export interface Inputs {
  typed: Texts;
  /** What was typed as of the last pause. Messages and results follow this. */
  settled: Texts;
  type: (changes: Texts) => void;
  /** For changes that are complete at once, such as a choice from a list. */
  set: (changes: Texts) => void;
  /** Brings the address up to date without waiting for the pause. */
  save: () => void;
}

export const InputsContext = createContext<Inputs | null>(null);

export function useInputs(): Inputs {
  const inputs = use(InputsContext);
  if (!inputs) throw new Error('A calculator field must be inside a CalculatorPage');
  return inputs;
}

/** The fields' texts, which start from the address and are kept in it. */
export function useAddressInputs(fields: FieldSpec[]): Inputs {
  const { pathname, search } = useLocation();
  const inCourse = usePathInCourse();
  const navigate = useNavigate();
  const [typed, setTyped] = useState(() => fromSearch(search, fields));
  const [settled, setSettled] = useState(typed);
  const saved = useRef(toSearch(typed, fields));

  function save() {
    const next = toSearch(typed, fields);
    // A screen stays mounted until the next is ready, and must not take the learner back to itself.
    if (next === saved.current || window.location.pathname !== pathname) return;
    saved.current = next;
    void navigate(inCourse(pathname + next), { replace: true });
  }

  const onPause = useEffectEvent(() => {
    setSettled(typed);
    save();
  });

  useEffect(() => {
    const timer = setTimeout(() => {
      onPause();
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [typed]);

  return {
    typed,
    settled,
    save,
    type(changes) {
      setTyped({ ...typed, ...changes });
    },
    set(changes) {
      setTyped({ ...typed, ...changes });
      setSettled({ ...typed, ...changes });
    },
  };
}

/** Changes when a link or Back brings another address, but not when `save` replaces it. */
export function useNavigationKey(): string {
  const { key } = useLocation();
  const navigationType = useNavigationType();
  const [navigationKey, setNavigationKey] = useState(key);
  if (navigationType !== NavigationType.Replace && navigationKey !== key) setNavigationKey(key);
  return navigationKey;
}
