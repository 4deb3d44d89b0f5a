import { useEffect, useEffectEvent, useId, useMemo } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { afterSectionScroll } from '../../shared/course/after-section-scroll';
import { toRanges } from '../../shared/markdown/text-map';
import { usePaintedRanges } from '../../shared/markdown/use-painted-ranges';
import { useTextMap } from '../../shared/markdown/use-text-map';
import { findPassage } from './find-passage';
import { showPassage } from './show-passage';

interface Props {
  sectionId: string;
  /** Holds the section's lesson. */
  text: HTMLElement;
}

/** Marks the passage that the address names by its first and last words, and scrolls to it. */
export function MarkedPassage({ sectionId, text }: Props) {
  const [params] = useSearchParams();
  const from = params.get('from');
  const to = params.get('to');
  // Another section is on show if the one in the address has been removed.
  if (!from || !to || params.get('section') !== sectionId) return null;
  return <Mark text={text} from={from} to={to} />;
}

function Mark({ text, from, to }: { text: HTMLElement; from: string; to: string }) {
  const { key, hash } = useLocation();
  const descriptionId = useId();
  const map = useTextMap(text);
  const ranges = useMemo(() => {
    const span = map && findPassage(map, from, to);
    return span ? toRanges(map, span) : [];
  }, [map, from, to]);
  const isFound = ranges.length > 0;
  usePaintedRanges('passage', ranges);

  // Once for each visit: an edit of the lesson must not pull the reader back.
  const show = useEffectEvent(() => {
    showPassage(ranges, descriptionId);
  });
  useEffect(() => {
    // A fragment is a footnote, which the browser scrolls to by itself.
    if (!isFound || hash) return undefined;
    return afterSectionScroll(() => {
      show();
    });
  }, [key, hash, isFound]);

  return (
    isFound && (
      <p id={descriptionId} hidden>
        The marked passage begins with “{from}” and ends with “{to}”.
      </p>
    )
  );
}
