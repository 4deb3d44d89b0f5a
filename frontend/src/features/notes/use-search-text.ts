import { useState } from 'react';
import { NavigationType, useLocation, useNavigationType, useSearchParams } from 'react-router-dom';

/**
 * The search is in the address, so that Back returns to it. The field has its own copy, because
 * the address changes a moment later, and would make the caret jump.
 */
export function useSearchText() {
  const [params, setParams] = useSearchParams();
  const { key } = useLocation();
  const isTyped = useNavigationType() === NavigationType.Replace;
  const inAddress = params.get('q') ?? '';
  const [field, setField] = useState({ key, text: inAddress });
  if (field.key !== key && !isTyped) setField({ key, text: inAddress });

  function setText(text: string) {
    setField({ key, text });
    const next = new URLSearchParams(params);
    if (text) next.set('q', text);
    else next.delete('q');
    setParams(next, { replace: true });
  }

  return [field.text, setText] as const;
}
