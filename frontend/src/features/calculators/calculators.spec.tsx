import { QueryClientProvider } from '@tanstack/react-query';
import { render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { BrowserRouter, Link, Route, Routes, useLocation } from 'react-router-dom';
import { createQueryClient } from '../../shared/api/query-client';
import { calculatorsFeature } from './feature';

function Address() {
  return <p data-testid="address">{useLocation().search}</p>;
}

async function open(address: string) {
  const user = userEvent.setup();
  history.replaceState(null, '', address);
  render(
    <QueryClientProvider client={createQueryClient()}>
      <BrowserRouter>
        <Routes>
          {calculatorsFeature.routes.map(({ path, element }) => (
            <Route key={path} path={path} element={element} />
          ))}
        </Routes>
        <Address />
        <Link to="?investment=77">Another link</Link>
      </BrowserRouter>
    </QueryClientProvider>,
  );
  await screen.findByRole('heading', { level: 1 });
  return user;
}

const box = (name: string) => screen.getByRole('textbox', { name });
const list = (name: string) => screen.getByRole('combobox', { name });
const button = (name: string) => screen.getByRole('button', { name });
const result = () => screen.findByRole('region', { name: 'Result' });

describe('the calculators', () => {
  it.each([
    ['/roi-calculator', 'ROI Calculator', '1,376%'],
    ['/ab-test-optimizer', 'A/B Test Optimizer', '2.677'],
    ['/lead-score-calculator', 'Lead Score Calculator', '78 of 100'],
    ['/clv-predictor', 'CLV Predictor', '$1,152'],
    ['/conversion-analyzer', 'Conversion Analyzer', '+$3,000'],
  ])('%s has a title, a way back, assumptions and an example', async (path, name, figure) => {
    const user = await open(path);
    expect(screen.getByRole('heading', { level: 1, name })).toBeVisible();
    expect(screen.getByRole('link', { name: 'Back to Tools' })).toHaveAttribute('href', '/tools');
    expect(screen.getByRole('region', { name: 'Assumptions' })).toBeVisible();

    await user.click(button('Try an example'));
    expect(await result()).toHaveTextContent(figure);
  });

  it('say what is missing, and go to it', async () => {
    const user = await open('/roi-calculator');
    expect(box('Investment')).toBeValid();
    await user.click(button('Calculate'));

    expect(box('Investment')).toHaveFocus();
    expect(box('Investment')).toHaveAccessibleDescription('Must not be empty');
    expect(list('Industry')).toHaveAccessibleDescription('Choose one');
  });

  it('follow the typing, and keep it in the address and the copied link', async () => {
    const user = await open('/roi-calculator?industry=saas&tool=automation&team=25&other=1');
    await user.type(box('Investment'), '€10k');
    const search = '?investment=%E2%82%AC10k&industry=saas&tool=automation&team=25';

    await waitFor(() => expect(screen.getByTestId('address').textContent).toBe(search));
    expect(await result()).toHaveTextContent('€147,600');
    expect(box('Investment')).toHaveAccessibleDescription('Read as €10,000');
    expect(box('Investment')).toHaveFocus();

    await user.click(button('Copy link'));
    expect(await navigator.clipboard.readText()).toBe(`${location.origin}/roi-calculator${search}`);
  });

  it('leave the address alone once the learner is on their way to another screen', async () => {
    const user = await open('/roi-calculator?industry=saas&tool=automation&team=25');
    await user.type(box('Investment'), '€10k');
    history.pushState(null, '', '/tools');

    expect(await result()).toHaveTextContent('€147,600');
    expect(location.pathname).toBe('/tools');
  });

  it('follow a link to the same calculator', async () => {
    const user = await open('/roi-calculator?investment=5');
    await user.click(screen.getByRole('link', { name: 'Another link' }));
    expect(box('Investment')).toHaveValue('77');
  });

  it('ask what an ambiguous number means before they answer', async () => {
    const user = await open('/clv-predictor?order=100&orders=2&margin=0.5&churn=20&cost=0');
    expect(box('Gross margin')).toHaveAccessibleDescription('Do you mean 0.5% or 50%?');
    expect(screen.queryByRole('region', { name: 'Result' })).toBeNull();

    await user.click(button('50%'));
    expect(box('Gross margin')).toHaveFocus();
    expect(await result()).toHaveTextContent('A customer is worth $500');
  });

  it.each([
    ['/ab-test-optimizer?visitorsA=10&conversionsA=11', 'Conversions of A', /than the 10 visitors/],
    ['/ab-test-optimizer?visitorsB=0', 'Visitors to B', /at least 1/],
    ['/conversion-analyzer?count1=10&count3=11', 'People at stage 3', /than the 10 at Visitors/],
    ['/clv-predictor?churn=0', 'Yearly churn', /no customer stays for ever/],
    ['/clv-predictor?order=$5&cost=£5', 'Acquisition cost', /same currency/],
    ['/roi-calculator?industry=constructor', 'Industry', /not on the list/],
  ])('name what is impossible in %s', async (address, label, message) => {
    await open(address);
    expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message);
  });

  it.each([
    [0, 12, /Variant B wins, with 2\.4% against 0%.*Control has no conversions/],
    [12, 0, /Control wins, with 2\.4% against 0%.*−100%/],
    [0, 0, /No winner: both convert at 0%/],
  ])('take %d against %d conversions from 500 visitors as a result', async (a, b, text) => {
    await open(
      `/ab-test-optimizer?visitorsA=500&conversionsA=${a}&visitorsB=500&conversionsB=${b}`,
    );
    expect(await result()).toHaveTextContent(text);
    expect(document.body.innerHTML).not.toMatch(/NaN|Infinity/);
  });

  it('keep a funnel between two and six stages', async () => {
    const user = await open('/conversion-analyzer?stages=3&count1=100&count2=50&count3=10');
    await user.click(button('Remove stage 2'));
    expect(await result()).toHaveTextContent('between Visitors and Quotes, where 90% drop out');
    expect(screen.queryByRole('button', { name: /^Remove/ })).toBeNull();

    for (let added = 0; added < 4; added++) await user.click(button('Add a stage'));
    expect(box('Stage 5')).toHaveFocus();
    expect(box('People at stage 6')).toHaveValue('10');
    expect(screen.queryByRole('button', { name: 'Add a stage' })).toBeNull();
  });
});
