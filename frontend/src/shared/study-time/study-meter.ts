const IDLE_AFTER_MS = 120_000;

/** Readings come every second. A far longer gap means that the device slept or the tab froze. */
const LONGEST_GAP_MS = 5000;

/** Adds up the time in which a page was visible and in use. Times are monotonic milliseconds. */
export class StudyMeter {
  private counted = 0;
  private lastReading: number;
  private lastUse: number;

  constructor(now: number) {
    this.lastReading = now;
    this.lastUse = now;
  }

  noteUse(now: number) {
    this.lastUse = now;
  }

  /** `visible` is about the time since the previous reading. */
  read(now: number, visible: boolean) {
    const gap = now - this.lastReading;
    this.lastReading = now;
    if (visible && gap <= LONGEST_GAP_MS && now - this.lastUse <= IDLE_AFTER_MS)
      this.counted += gap;
  }

  /** Hands over the whole seconds counted so far, and keeps the fraction. */
  takeSeconds(): number {
    const seconds = Math.floor(this.counted / 1000);
    this.counted -= seconds * 1000;
    return seconds;
  }
}
