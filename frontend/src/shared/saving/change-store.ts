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
    return [...this.storedKeys(), ...this.overflow.keys()].sort().flatMap((key) => {
      const change = this.overflow.get(key) ?? parseChange(localStorage.getItem(key));
      return change ? [{ key, change }] : [];
    });
  }

  add(change: Change) {
    // Counted on from the last entry, since the device's clock can be set back.
    const last = parseInt(this.entries().at(-1)?.key.slice(this.name.length) ?? '0', 10);
    const position = String(last + 1).padStart(POSITION_DIGITS, '0');
    const key = `${this.name}${position}.${Math.random().toString(36).slice(2)}`;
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

  private storedKeys(): string[] {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.name));
    } catch {
      return [];
    }
  }
}
