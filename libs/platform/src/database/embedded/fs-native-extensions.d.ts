// Version 1.6, the first with types of its own, crashes Node 20 when it is loaded.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, and says whether it was free. */
  export function tryLock(descriptor: number): boolean;
}
