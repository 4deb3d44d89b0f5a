/** The only source of the time that rules see. Tests pass their own. */
export class Clock {
  now(): Date {
    return new Date();
  }

  after(milliseconds: number): Date {
    return new Date(this.now().getTime() + milliseconds);
  }
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
