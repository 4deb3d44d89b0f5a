import ts from 'typescript';
import type { Route } from './routes';

const ACRONYMS = /\b(ai|api|csv|faq|roi|xp)\b/g;

const wordsOf = (name: string) => name.split(/(?=[A-Z])|-/).map((word) => word.toLowerCase());

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const singular = (noun: string) => noun.replace(/ies$/, 'y').replace(/(?<![su])s$/, '');
const subjectOf = ({ controller }: Route) => wordsOf(controller.replace(/Controller$/, ''));

export const isForAdmins = ({ path }: Route) => path.startsWith('/api/admin');

/** The handler's folder, such as `Progress` or `Admin: selling`. */
export function tagOf(route: Route): string {
  const folder = route.handler.getSourceFile().fileName.split('/').at(-2) ?? '';
  const declared = ts.getJSDocTags(route.handler.parent).find(({ tagName }) => tagName.text === 'tag');
  const area = (ts.getTextOfJSDocComment(declared?.comment) ?? folder).replace('openapi', 'OpenAPI');
  return isForAdmins(route) ? `Admin: ${area}` : capital(area);
}

/** `AdminCouponsController.withdraw` is `adminCouponsWithdraw`. */
export function operationIdOf(route: Route): string {
  const [first, ...rest] = [...subjectOf(route), route.handler.name.getText()];
  return first + rest.map(capital).join('');
}

/** From the path and the handler's name: `Get module version`, `Withdraw coupon`, `Change role`. */
export function summaryOf({ method, path, handler }: Route): string {
  const nouns = path
    .replace(/^\/api(\/admin|\/v1)?/, '')
    .replaceAll(/[\w-]+\/\{\w+\}/g, (pair) => singular(pair.replace(/\/.*/, '')))
    .split('/')
    .filter(Boolean);
  const action = wordsOf(handler.name.getText());

  const onFirstNoun = action.length > 1 ? action : [...action, singular(nouns[0] ?? '')];
  const words = (method === 'get' ? ['get', ...nouns] : onFirstNoun).join(' ');
  return capital(words.replaceAll(/[-.]/g, ' ').replaceAll(ACRONYMS, (word) => word.toUpperCase()));
}
