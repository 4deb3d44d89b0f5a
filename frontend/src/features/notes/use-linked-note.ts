import { useEffect, useEffectEvent } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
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
    // The section scrolls to its own top in the next frame, so this waits for the one after.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => {
        show(id);
      });
    });
    return () => {
      cancelAnimationFrame(frame);
    };
  }, [key, id, isLinkedTo, isReady]);
}
