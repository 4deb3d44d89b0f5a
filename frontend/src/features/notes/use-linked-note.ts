import { useEffect, useEffectEvent } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { afterSectionScroll } from '../../shared/course/after-section-scroll';
import { useIsLinkedToSection } from '../../shared/course/use-is-linked-to-section';
import { focusAndScrollTo } from '../../shared/lib/page';
import { noteElementId } from './note-item';
import type { Anchor } from './use-anchors';

/** Scrolls to the note that a link names: to its words, or else to its place in the list. */
export function useLinkedNote(anchors: Map<string, Anchor>, isReady: boolean) {
  const { key } = useLocation();
  const id = useSearchParams()[0].get('note');
  const isLinkedTo = useIsLinkedToSection();

  const show = useEffectEvent((noteId: string) => {
    const element = anchors.get(noteId)?.ranges[0]?.startContainer.parentElement;
    element?.closest('details')?.setAttribute('open', '');
    if (element) element.scrollIntoView({ block: 'center' });
    else focusAndScrollTo(document.getElementById(noteElementId(noteId)), 'center');
  });

  useEffect(() => {
    if (!id || !isLinkedTo || !isReady) return undefined;
    return afterSectionScroll(() => {
      show(id);
    });
  }, [key, id, isLinkedTo, isReady]);
}
