/** Reads `MAIL_FROM`. All before the `<` is the name, though a header gives `:` or `(` a meaning. */
export function parseSender(mailFrom: string): { name: string; address: string } {
  const start = mailFrom.indexOf('<');
  if (start < 0) return { name: '', address: mailFrom };

  const name = mailFrom.slice(0, start).trim();
  const quoted = /^"(.*)"$/.exec(name)?.[1];
  return { name: quoted?.replace(/\\(.)/g, '$1') ?? name, address: mailFrom.slice(start + 1, -1) };
}
