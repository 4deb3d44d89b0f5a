import { jest } from '@jest/globals';
import { act, render, screen } from '@testing-library/react';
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
});
