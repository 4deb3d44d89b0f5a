import { withoutComments } from '@academy/contracts/markdown';
import { Component, type ReactNode } from 'react';

interface Props {
  markdown: string;
  children: ReactNode;
}

/** Shows a text as it was typed if it cannot be drawn, as when its HTML is nested too deeply. */
export class PlainTextFallback extends Component<Props> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return <p className="whitespace-pre-wrap">{withoutComments(this.props.markdown)}</p>;
  }
}
