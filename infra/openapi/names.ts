import { isAdminPermission } from '@academy/contracts';
import ts from 'typescript';
import { findDocTag, type Route } from './routes';

const ACRONYMS = /\b(ai|api|csv|faq|roi|xp)\b/g;

const splitWords = (name: string) => name.split(/(?=[A-Z])|-/).map((word) => word.toLowerCase());

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const singular = (noun: string) => noun.replace(/ies$/, 'y').replace(/(?<![su])s$/, '');

const readDocTag = (node: ts.Node, name: string) =>
  ts.getTextOfJSDocComment(findDocTag(node, name)?.comment);

/** The `@tag` of the handler or its class, else its folder: `Progress`, or `Admin: coupons`. */
export function getTag({ handler, permission }: Route): string {
  const declared = readDocTag(handler, 'tag') ?? readDocTag(handler.parent, 'tag');
  if (declared) return declared;

  const folder = handler.getSourceFile().fileName.split('/').at(-2) ?? '';
  return isAdminPermission(permission) ? `Admin: ${folder}` : capitalize(folder);
}

/**
 * `AdminCouponsController.withdraw` is `adminCouponsWithdraw`. Clients are generated from these ids,
 * so a handler that is renamed keeps its own with `@operationId`, and a class with `@operationPrefix`.
 */
export function getOperationId({ controller, handler }: Route): string {
  const subject =
    controller.charAt(0).toLowerCase() + controller.slice(1).replace(/Controller$/, '');
  const prefix = readDocTag(handler.parent, 'operationPrefix') ?? subject;
  return readDocTag(handler, 'operationId') ?? prefix + capitalize(handler.name.getText());
}

/** From the path and the handler's name: `Get module version`, `Withdraw coupon`, `Change role`. */
export function deriveSummary({ method, path, handler }: Route): string {
  const nouns = path
    .replace(/^\/api(\/admin|\/v1)?/, '')
    .replaceAll(/[\w-]+\/\{\w+\}/g, (pair) => singular(pair.replace(/\/.*/, '')))
    .split('/')
    .filter(Boolean);
  const action = splitWords(handler.name.getText());

  const onFirstNoun = action.length > 1 ? action : [...action, singular(nouns[0] ?? '')];
  const words = (method === 'get' ? ['get', ...nouns] : onFirstNoun).join(' ');
  return capitalize(
    words.replaceAll(/[-.]/g, ' ').replaceAll(ACRONYMS, (word) => word.toUpperCase()),
  );
}
