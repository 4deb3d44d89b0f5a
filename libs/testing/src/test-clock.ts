import { Clock, Worker } from '@academy/platform';

/** Stands still until it is moved. Background work that then becomes due starts at once. */
export class TestClock extends Clock {
  private time: number;

  constructor(start = '2027-03-01T12:00:00Z') {
    super();
    this.time = Date.parse(start);
  }

  override now(): Date {
    return new Date(this.time);
  }

  set(time: string): void {
    const milliseconds = Date.parse(time) - this.time;
    if (milliseconds !== 0) this.advance(milliseconds);
  }

  advance(milliseconds: number): void {
    this.time += milliseconds;
    Worker.wakeAll();
  }
}
