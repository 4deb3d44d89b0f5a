import { useEffect, useRef, useState } from 'react';

interface Props {
  tex: string;
  isBlock: boolean;
}

/** It shows as its TeX until the typesetter has loaded, and for good if that cannot read it. */
export function Formula({ tex, isBlock }: Props) {
  const container = useRef<HTMLSpanElement>(null);
  const [typeset, setTypeset] = useState<string>();

  useEffect(() => {
    async function draw() {
      const { default: temml } = await import('temml');
      if (!container.current) return;
      // People write "100%", which in TeX would begin a comment.
      const source = tex.replace(/(?<!\\)%/g, '\\%');
      temml.render(source, container.current, { displayMode: isBlock, throwOnError: true });
      // `\label` makes an id, which could be one of the page's own.
      for (const part of container.current.querySelectorAll('[id]')) part.removeAttribute('id');
      setTypeset(tex);
    }
    draw().catch(() => undefined);
  }, [tex, isBlock]);

  return (
    <span
      dir="ltr"
      // Focusable, so that a keyboard can scroll one that is wider than the screen.
      tabIndex={isBlock ? 0 : undefined}
      className={isBlock ? 'my-4 block overflow-x-auto py-1 text-center' : undefined}
    >
      <span ref={container} hidden={typeset !== tex} />
      {typeset !== tex && <code>{tex}</code>}
    </span>
  );
}
