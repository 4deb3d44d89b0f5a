import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useEffect, useRef, useState } from 'react';

/** Holds the thread for longer than Testing Library's timer, as a busy machine does. */
const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);

function SlowField() {
  const input = useRef<HTMLInputElement>(null);
  stall();
  useEffect(() => input.current?.focus(), []);
  return <input ref={input} />;
}

/** Shows the field after a promise, as a form shows its errors. */
function Screen() {
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <SlowField />;
  return <button onClick={() => void Promise.resolve(true).then(setOpen)}>Open</button>;
}

it('ends a user’s action only after the render and the effects that it caused', async () => {
  render(<Screen />);

  await userEvent.setup({ delay: null }).click(screen.getByRole('button'));

  expect(screen.getByRole('textbox')).toHaveFocus();
});
