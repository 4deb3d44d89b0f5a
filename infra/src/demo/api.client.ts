/** Calls the academy's API as one person, and keeps their cookies. */
export class ApiClient {
  private readonly cookies = new Map<string, string>();

  constructor(private readonly address: string) {}

  get = <Answer>(path: string) => this.send<Answer>('GET', path);
  post = <Answer>(path: string, body?: object) => this.send<Answer>('POST', path, body);
  put = <Answer>(path: string, body?: object) => this.send<Answer>('PUT', path, body);
  delete = (path: string) => this.send('DELETE', path);

  private async send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const cookie = [...this.cookies.values()].join('; ');
    const response = await fetch(`${this.address}/api/${path}`, {
      method,
      headers: { cookie, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);

    for (const header of response.headers.getSetCookie()) {
      const [pair = ''] = header.split(';');
      this.cookies.set(pair.slice(0, pair.indexOf('=')), pair);
    }
    return (text === '' ? null : JSON.parse(text)) as Answer;
  }
}
