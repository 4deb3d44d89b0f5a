import type { Module, NoteInput } from '@academy/contracts';

/** One for each section in turn. */
const NOTES = [
  { hasHighlight: true, text: 'Go through this with the team on Monday.' },
  { hasHighlight: true, text: '' },
  {
    hasHighlight: false,
    text: 'Try this on last month’s supplier e-mails before we pay for a tool.',
  },
];

/** The first sentence of a paragraph, if it has no Markdown and so reads the same on the page. */
const PLAIN_SENTENCE = /^\p{L}[\p{L}\d ,'’-]{30,200}\./mu;

/** The quotations come from the module itself, so that they follow edits of the shipped course. */
export function demoNotes({ content }: Module): { sectionId: string; note: NoteInput }[] {
  return NOTES.flatMap(({ hasHighlight, text }, index) => {
    const section = content.sections[index];
    const exact = hasHighlight && section && PLAIN_SENTENCE.exec(section.content)?.[0];
    if (!section || (!exact && !text)) return [];
    const highlight = exact ? { exact, prefix: '', suffix: '' } : null;
    return [{ sectionId: section.id, note: { highlight, text } }];
  });
}
