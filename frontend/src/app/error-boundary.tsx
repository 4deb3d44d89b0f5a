import { RotateCw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { page } from '../shared/lib/page';
import { Button } from '../shared/ui/button';
import { Message } from '../shared/ui/message';

interface Props {
  /** A change gives the children another try. */
  resetKey?: string;
  children: ReactNode;
}

/**
 * Catches a render error, or a screen's code failing to arrive. Only a reload mends the latter:
 * the browser remembers a failed import, and after an upgrade the old file is gone.
 */
export class ErrorBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidUpdate({ resetKey }: Props, { failed }: { failed: boolean }) {
    if (failed && resetKey !== this.props.resetKey) this.setState({ failed: false });
  }

  override render() {
    if (!this.state.failed) return this.props.children;

    return (
      <div role="alert">
        <Message
          icon={TriangleAlert}
          tone="danger"
          heading="h1"
          title="This page could not be shown"
          text="Your connection may have dropped, or the academy has just been updated. Your progress is safe."
        >
          <Button
            onClick={() => {
              page.reload();
            }}
          >
            <RotateCw /> Reload the page
          </Button>
        </Message>
      </div>
    );
  }
}
