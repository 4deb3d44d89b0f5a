import { isValidElement, use, type ComponentProps } from 'react';
import { PromptContext } from './prompt';

/** A fenced block. Markdown gives it as a `code` element whose class names the language. */
export function CodeBlock({ children }: ComponentProps<'pre'>) {
  const { Component: Prompt } = use(PromptContext);
  const code =
    isValidElement<{ className?: string; children?: unknown }>(children) && children.props;
  if (code && code.className === 'language-prompt' && typeof code.children === 'string') {
    return <Prompt text={code.children.trimEnd()} />;
  }

  return (
    <pre
      tabIndex={0}
      dir="ltr"
      className="overflow-x-auto rounded-control bg-sunken p-4 text-sm/relaxed"
    >
      {children}
    </pre>
  );
}
