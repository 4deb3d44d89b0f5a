import { isWork, parseChange, type Change } from './change';

const POSITION_DIGITS = 10;

/**
 * One user's unsaved changes, oldest first. Each has a localStorage key of its own, because two
 * tabs that rewrote one list would lose each other's entries.
 */
export class ChangeStore {
  readonly name: string;
  /** Takes what localStorage refuses, when it is full or switched off. */
  private readonly overflow = new Map<string, Change>();

  constructor(userId: string) {
    this.name = `academy.unsaved.${userId}.`;
  }

  entries(): { key: string; change: Change }[] {
    const keys = [...this.storedKeys(), ...this.overflow.keys()].sort();
    const entries = [];
    for (const key of keys) {
      const change = this.overflow.get(key) ?? parseChange(localStorage.getItem(key));
      if (change) entries.push({ key, change });
    }
    return entries;
  }

  add(change: Change) {
    // Counted on from the last entry, since the device's clock can be set back.
    const lastKey = this.entries().at(-1)?.key;
    const position = lastKey ? this.parsePosition(lastKey) + 1 : 1;
    const key = this.createKey(position);
    try {
      localStorage.setItem(key, JSON.stringify(change));
    } catch {
      this.overflow.set(key, change);
    }
  }

  remove(key: string) {
    if (!this.overflow.delete(key)) localStorage.removeItem(key);
  }

  /** Whether closing the page would lose any. */
  hasWorkInMemory(): boolean {
    return [...this.overflow.values()].some(isWork);
  }

  /** Keys sort by position. The random part keeps two tabs from taking the same one. */
  private createKey(position: number): string {
    const padded = String(position).padStart(POSITION_DIGITS, '0');
    return `${this.name}${padded}.${Math.random().toString(36).slice(2)}`;
  }

  private parsePosition(key: string): number {
    return parseInt(key.slice(this.name.length), 10);
  }

  private storedKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.name));
    } catch {
      return [];
    }
  }
}
