import { fold } from '@academy/contracts/search';

/** Only letters and digits count, so words match whether they are copied from the page or its Markdown. */
const toLetters = (text: string) => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

const withoutAddresses = (words: string) => words.replace(/\]\([^()]*\)/g, '');

/** Gives a search of these texts, which answers with the first that has the words, or -1. */
export function createParagraphSearch(paragraphs: string[]): (words?: string) => number {
  const texts = paragraphs.map(toLetters);
  return (words = '') => {
    const wanted = toLetters(withoutAddresses(words));
    return wanted === '' ? -1 : texts.findIndex((text) => text.includes(wanted));
  };
}
