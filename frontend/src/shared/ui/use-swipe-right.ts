import { useRef, useState, type PointerEvent } from 'react';

/** A press that moves less than this is still a click. */
const START_PX = 10;
const THRESHOLD_PX = 50;

/** The props of an element that follows a drag to the right, and springs back from a short one. */
export function useSwipeRight(onSwiped: () => void) {
  const startX = useRef<number>(null);
  const [offset, setOffset] = useState(0);

  function end() {
    startX.current = null;
    setOffset(0);
  }

  return {
    style: offset > 0 ? { translate: `${offset}px` } : undefined,
    onPointerDown: ({ button, clientX }: PointerEvent) => {
      if (button === 0) startX.current = clientX;
    },
    onPointerMove: ({ buttons, clientX, currentTarget, pointerId }: PointerEvent) => {
      if (startX.current === null || buttons === 0) return;
      const moved = clientX - startX.current;
      if (moved > START_PX) currentTarget.setPointerCapture(pointerId);
      setOffset(moved > START_PX ? moved : 0);
    },
    onPointerUp: ({ clientX }: PointerEvent) => {
      if (startX.current !== null && clientX - startX.current > THRESHOLD_PX) onSwiped();
      end();
    },
    onPointerCancel: end,
  };
}
