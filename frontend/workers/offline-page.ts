const STYLES = `
  :root { color-scheme: light dark; --canvas: #f7f7fb; --ink: #17162b; --muted: #585772 }
  @media (prefers-color-scheme: dark) { :root { --canvas: #0d0d17; --ink: #ebebf5; --muted: #a7a7c0 } }
  body { display: grid; place-items: center; min-height: 100dvh; margin: 0; background: var(--canvas);
    color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; text-align: center }
  main { max-width: 22rem; padding: 1.5rem }
  h1 { margin: 0; font-size: 1.5rem }
  p { margin: 0.5rem 0 1.5rem; color: var(--muted) }
  button { padding: 0.75rem 1.5rem; border: 0; border-radius: 0.625rem; background: var(--ink);
    color: var(--canvas); font: inherit; font-weight: 600; cursor: pointer }`;

// A browser says "online" before the connection works, so the page asks until it gets an answer.
const SCRIPT = `
  const reload = () => location.reload();
  const ask = () => fetch('/health/live').then(({ ok }) => ok && reload(), () => undefined);
  addEventListener('online', ask);
  setInterval(ask, 3000);
  document.querySelector('button').addEventListener('click', reload);`;

const KEPT =
  'Progress that was not saved yet is kept on this device, and is sent when you are back.';

/** Stands in for a screen that cannot be loaded. */
export function offlinePage(text = `Check your connection. ${KEPT}`) {
  const title = navigator.onLine ? 'The academy cannot be reached' : 'You are offline';
  const nonce = crypto.randomUUID();
  const page = `<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${title}</title>
      <style nonce="${nonce}">${STYLES}</style>
      <main>
        <h1>${title}</h1>
        <p>${text}</p>
        <button>Try again</button>
      </main>
      <script nonce="${nonce}">${SCRIPT}</script>
    </html>`;

  return new Response(page, {
    status: 503,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `default-src 'none'; connect-src 'self'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; frame-ancestors 'none'`,
    },
  });
}
