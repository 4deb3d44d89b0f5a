import type { Certificate } from '@academy/api-types';
import { jest } from '@jest/globals';
import { screen } from '@testing-library/react';
import { allDone, builder, findHeading, findToast, openApp, refusal, VISITOR } from '../../testing';

const OWN = 'GET /api/certificate';
const PUBLIC = 'GET /api/certificates/c1';

const aCertificate = builder<Certificate>({
  id: 'c1',
  url: 'https://academy.example/certificate/c1',
  courseId: 'main',
  name: 'Ana Silva',
  courseName: 'AI Business Growth Mastery',
  moduleCount: 16,
  day: '2027-03-01',
  revoked: false,
});

const findSheet = () => screen.findByRole('article', { name: 'Certificate' });
const download = () => screen.queryByRole('link', { name: 'Download credential' });

describe("the learner's own certificate", () => {
  it('shows how far there is to go', async () => {
    openApp('/certificate', { 'GET /api/progress': [allDone()] });

    expect(await screen.findByText('1 of 2 modules completed')).toBeVisible();
    expect(screen.getByText('Up next: First Projects')).toBeVisible();
  });

  it('arrives without a notice once the course is finished', async () => {
    const { api } = openApp('/certificate', {
      'GET /api/progress': [allDone(), allDone({ moduleId: 'projects' })],
    });
    await screen.findByText(/Preparing your certificate/);

    api.answers[OWN] = aCertificate();

    expect(await findSheet()).toHaveTextContent('Ana Silva');
  });

  it.each([
    ['/certificate', { hiddenModules: 2, issuedFrom: null }, /^2 more modules are not available/],
    ['/', { hiddenModules: 1, issuedFrom: null }, /^1 more module is not available/],
    ['/', { hiddenModules: 0, issuedFrom: '2027-03-08T12:00:00Z' }, /will be ready on March/],
  ])('is not promised at %s while it waits for %j', async (path, wait, words) => {
    openApp(path, {
      'GET /api/progress': [allDone(), allDone({ moduleId: 'projects' })],
      'GET /api/certificate/wait': wait,
    });

    expect(await screen.findByText(words)).toBeVisible();
    expect(screen.queryByText(/earned your certificate|finished the course/)).toBeNull();
  });

  it('leads to their certificates for other courses', async () => {
    const bread = aCertificate({ id: 'c2', courseId: 'bread', courseName: 'Sourdough' });
    openApp('/certificate', {
      [OWN]: aCertificate(),
      'GET /api/certificates': [aCertificate(), bread],
    });

    const link = await screen.findByRole('link', { name: 'Sourdough' });
    expect(link).toHaveAttribute('href', '/certificate/c2');
    expect(screen.queryByRole('link', { name: aCertificate().courseName })).toBeNull();
  });

  it('can be printed, shared and downloaded', async () => {
    const print = jest.spyOn(window, 'print').mockReturnValue();
    const { press } = openApp('/certificate', { [OWN]: aCertificate() });

    await press('Print');
    await press('Copy link');

    expect(print).toHaveBeenCalledTimes(1);
    await findToast('Link copied');
    expect(await navigator.clipboard.readText()).toBe(aCertificate().url);
    expect(download()).toHaveAttribute('href', '/api/certificate/credential');
  });

  it('says on the sheet that it is revoked, and offers no credential', async () => {
    openApp('/certificate', { [OWN]: aCertificate({ revoked: true }) });

    const sheet = await findSheet();
    expect(sheet).toHaveTextContent('has been revoked and is no longer valid');
    expect(sheet).not.toHaveTextContent('certifies');
    expect(screen.queryByText(/Verified/)).toBeNull();
    expect(download()).toBeNull();
  });
});

describe('the public certificate', () => {
  it('is shown to a visitor, with the name in its own direction', async () => {
    const { api } = openApp('/certificate/c1', {
      ...VISITOR,
      [PUBLIC]: aCertificate({ name: 'محمد' }),
    });

    const sheet = await findSheet();
    expect(screen.getByText('محمد')).toHaveAttribute('dir', 'auto');
    expect(sheet).toHaveTextContent('all 16 modules of');
    expect(sheet).toHaveTextContent('March 1, 2027');
    expect(sheet).toHaveTextContent(aCertificate().url);
    expect(download()).toBeNull();
    expect(api.listBodies(OWN)).toEqual([]);
  });

  it('offers its owner the credential', async () => {
    openApp('/certificate/c1', {
      [PUBLIC]: aCertificate(),
      'GET /api/certificates': [aCertificate()],
    });

    expect(await screen.findByRole('link', { name: 'Download credential' })).toBeVisible();
  });

  it('offers another graduate none', async () => {
    openApp('/certificate/c1', {
      [PUBLIC]: aCertificate(),
      'GET /api/certificates': [aCertificate({ id: 'c2' })],
    });

    await findSheet();
    expect(download()).toBeNull();
  });

  it.each([
    [400, 'Certificate Not Found'],
    [404, 'Certificate Not Found'],
    [503, 'We could not load this certificate'],
  ])('reads a %i as "%s"', async (status, title) => {
    openApp('/certificate/c1', { ...VISITOR, [PUBLIC]: refusal(status, 'refused') });

    expect(await findHeading(title)).toBeVisible();
  });
});
