import { jest } from '@jest/globals';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { passTime } from '../../testing';
import { Toaster } from './toaster';
import { showToast } from './toasts';

const shown = () => screen.queryAllByRole('listitem').map((toast) => toast.textContent);

describe('toasts', () => {
  beforeEach(() => {
    jest.useFakeTimers();
    render(<Toaster />);
    act(() => {
      showToast({ title: 'Quiz Passed!' });
      showToast({ title: 'Module Completed!' });
    });
  });

  it('show one at a time, and the last for five seconds', async () => {
    expect(shown()).toEqual(['Quiz Passed!']);
    await passTime(2000);
    await passTime(4900);
    expect(shown()).toEqual(['Module Completed!']);
    await passTime(100);
    expect(shown()).toEqual([]);
  });

  it('let bad news go first', () => {
    act(() => showToast({ tone: 'destructive', title: 'Progress not saved' }));

    expect(shown()).toEqual(['Progress not saved']);
  });

  it('do not leave a fail on show after a pass', () => {
    act(() => showToast({ tone: 'destructive', title: 'Quiz Not Passed' }));
    act(() => showToast({ title: 'Quiz Passed!' }));

    expect(shown()).toEqual(['Quiz Passed!']);
  });

  it('are announced, and bad news at once', () => {
    const urgency = () => screen.getByRole('listitem').closest('[aria-live]');
    expect(urgency()?.getAttribute('aria-live')).toBe('polite');

    act(() => showToast({ tone: 'destructive', title: 'Progress not saved' }));
    expect(urgency()?.getAttribute('aria-live')).toBe('assertive');
  });

  it.each([
    ['the pointer is on them', () => fireEvent.pointerMove(screen.getByRole('listitem'))],
    ['F8 has given them the focus', () => fireEvent.keyDown(document, { key: 'F8' })],
    ['another window is in use', () => fireEvent.blur(window)],
  ])('stay while %s', async (_, hold) => {
    hold();
    await passTime(60_000);

    expect(shown()).toEqual(['Quiz Passed!']);
  });

  it('close on Escape, and the next goes by itself', async () => {
    fireEvent.keyDown(document, { key: 'F8' });
    fireEvent.keyDown(document, { key: 'Escape' });
    expect(shown()).toEqual(['Module Completed!']);

    await passTime(5000);
    expect(shown()).toEqual([]);
  });
});
