import { useEffect, useId, useState, type KeyboardEvent } from 'react';

/** A combobox's keys: the focus stays in the field while the arrows move through the options. */
export function useActiveOption(count: number) {
  const listId = useId();
  const [chosen, setActive] = useState(0);
  const active = chosen < count ? chosen : 0;
  const optionId = (index: number) => `${listId}-${index}`;
  const activeId = count > 0 ? optionId(active) : undefined;

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function onKeyDown(event: KeyboardEvent, canChoose: boolean) {
    // While a character is being composed, these keys belong to the input method.
    if (!activeId || event.nativeEvent.isComposing) return;

    if (event.key === 'ArrowDown') setActive((active + 1) % count);
    else if (event.key === 'ArrowUp') setActive((active + count - 1) % count);
    else if (event.key === 'Enter' && canChoose) document.getElementById(activeId)?.click();
    else return;
    event.preventDefault();
  }

  return { listId, active, activeId, optionId, setActive, onKeyDown };
}

export type ActiveOption = ReturnType<typeof useActiveOption>;
