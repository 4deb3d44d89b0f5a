const IDLE_AFTER_MS = 120_000;

/** Readings come every second. A far longer gap means that the device slept or the tab froze. */
const LONGEST_GAP_MS = 5000;

/** Adds up the time in which a page was visible and in use. Times are monotonic milliseconds. */
export class StudyMeter {
  private counted = 0;
  private lastTick: number;
  private lastInput: number;

  constructor(now: number) {
    this.lastTick = now;
    this.lastInput = now;
  }

  recordInput(now: number) {
    this.lastInput = now;
  }

  /** `visible` is about the time since the previous reading. */
  tick(now: number, visible: boolean) {
    const gap = now - this.lastTick;
    this.lastTick = now;
    if (visible && gap <= LONGEST_GAP_MS && now - this.lastInput <= IDLE_AFTER_MS)
      this.counted += gap;
  }

  /** Hands over the whole seconds counted so far, and keeps the fraction. */
  takeSeconds(): number {
    const seconds = Math.floor(this.counted / 1000);
    this.counted -= seconds * 1000;
    return seconds;
  }
}
