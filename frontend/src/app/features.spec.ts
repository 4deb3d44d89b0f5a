import { readFileSync } from 'node:fs';
import { composedRoutes } from './composed-routes';
import * as features from './features';

const definitions = Object.values(features);
const duplicatesIn = (keys: string[]) => keys.filter((key, index) => keys.indexOf(key) < index);

describe('the features', () => {
  it('refresh something on every kind of live notice that the API describes', () => {
    const document = JSON.parse(readFileSync('gateway/src/openapi/openapi.json', 'utf8'));
    const described = document.components.schemas.LiveNotice.anyOf.flatMap(
      ({ properties: { type } }) => type.enum ?? [type.const],
    );
    const handled = definitions.flatMap(({ refreshes = [] }) => refreshes).flatMap(({ on }) => on);

    expect(new Set(handled)).toEqual(new Set(described));
  });

  it('give a visitor or a learner at most one screen for a path', () => {
    const routes = [...composedRoutes, ...definitions.flatMap(({ routes = [] }) => routes)];
    const pathsExcept = (access: string) =>
      routes.filter((route) => route.access !== access).map(({ path }) => path);

    expect(duplicatesIn(pathsExcept('signed-in'))).toEqual([]);
    expect(duplicatesIn(pathsExcept('visitor'))).toEqual([]);
  });

  it('take different positions in a menu', () => {
    const positions = definitions
      .flatMap(({ navigation = [] }) => navigation)
      .flatMap(({ menus }) => Object.entries(menus))
      .map(([menu, position]) => `${menu} ${position}`);

    expect(duplicatesIn(positions)).toEqual([]);
  });
});
