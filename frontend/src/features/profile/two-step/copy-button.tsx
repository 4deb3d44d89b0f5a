import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../shared/ui/button';

export function CopyButton({ label, text }: { label: string; text: string }) {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const outcomes = { copied: 'Copied', refused: 'Select and copy it by hand' };

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // Browsers keep the clipboard from a site on plain http.
      setOutcome('refused');
    }
  }

  return (
    <Button variant="secondary" size="small" aria-live="polite" onClick={() => void copy()}>
      {outcome === 'copied' ? <Check /> : <Copy />} {outcome ? outcomes[outcome] : label}
    </Button>
  );
}
