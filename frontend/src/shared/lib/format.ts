export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

const LIST = new Intl.ListFormat('en-GB');

/** As "A, B and C". */
export const formatList = (items: string[]) => LIST.format(items);

export function duration(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  const hours = `${Math.floor(minutes / 60)} h`;
  return minutes % 60 === 0 ? hours : `${hours} ${minutes % 60} min`;
}

/** To the hour, from two hours up. */
export const roughDuration = (minutes: number) =>
  duration(minutes < 120 ? minutes : Math.round(minutes / 60) * 60);
