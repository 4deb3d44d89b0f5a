import { DIFFICULTIES } from '@academy/contracts';
import {
  isMap,
  isPair,
  isScalar,
  isSeq,
  Scalar,
  visit,
  type Document,
  type Node,
  type Pair,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { FLAG_FIELDS, NUMBER_FIELDS, NUMBER_LISTS, TEXT_LISTS } from './field-types';

/** These are taken in any letter case. */
const CHOICES = new Map<string, readonly string[]>([
  ['difficulty', DIFFICULTIES],
  ['status', ['published', 'draft']],
]);

const MAX_ALIASES = 1000;

type Refuse = (offset: number, message: string) => void;

const getStart = (node: Node) => node.range?.[0] ?? 0;
const getEnd = (node: Node) => node.range?.[1] ?? 0;
const getKeyName = ({ key }: Pair) => (isScalar(key) ? String(key.value) : '');
const isPlain = (node: unknown): node is Scalar => isScalar(node) && node.type === Scalar.PLAIN;

function choiceFor(name: string, value: unknown): unknown {
  const typed = String(value).toLowerCase();
  return CHOICES.get(name)?.find((choice) => choice.toLowerCase() === typed) ?? value;
}

function asOneText(list: YAMLSeq): Node {
  if (!list.items.every(isScalar)) return list;
  const text = list.items.map(({ value }) => String(value)).join(', ');
  return Object.assign(new Scalar(text || null), { range: list.range, type: Scalar.PLAIN });
}

/**
 * YAML guesses a value's type from its looks, so the option `1.50` would become 1.5. This gives
 * each value the type of its field, and refuses what YAML would silently cut or split.
 */
export function keepAsTyped(document: Document, source: string, refuse: Refuse): void {
  function keepText(scalar: Scalar): void {
    if (typeof scalar.value !== 'string' && scalar.source) scalar.value = scalar.source;
    if (/^[ \t]*#[^\s#]/.test(source.slice(getEnd(scalar), getEnd(scalar) + 4))) {
      refuse(
        getStart(scalar),
        'A # begins a comment. Put the text in quotes, or a space after the #',
      );
    }
  }

  function keepField(pair: Pair): void {
    const { value } = pair;
    const name = getKeyName(pair);
    if (isSeq(value) && !NUMBER_LISTS.has(name)) keepList(value, name);
    if (isSeq(value) && name === 'keywords') pair.value = asOneText(value);
    if (isScalar(value)) value.value = choiceFor(name, value.value);
    if (!isPlain(value) || NUMBER_FIELDS.has(name)) return;

    if (FLAG_FIELDS.has(name)) {
      if (/^(yes|on)$/i.test(String(value.value))) value.value = true;
      if (/^(no|off)$/i.test(String(value.value))) value.value = false;
    } else if (value.value !== null || value.source === '') {
      keepText(value);
    }
  }

  function keepList(list: YAMLSeq, name: string): void {
    list.items = list.items.map((item, index) => {
      if (isPlain(item)) keepText(item);
      if (list.flow && isHalfOfNumber(item, list.items[index + 1], list)) {
        refuse(getStart(item), 'A comma separates items. Put a number that has one in quotes');
      }
      return TEXT_LISTS.has(name) && isMap(item) ? asSentence(item) : item;
    });
  }

  /** `[1,000, 2,000]`, but not `[10,20]`. */
  function isHalfOfNumber(item: unknown, next: unknown, list: YAMLSeq): item is Scalar {
    if (!isPlain(item) || !isPlain(next) || list.items.length > 20) return false;
    const joint = source.slice(getEnd(item) - 1, getStart(next) + 3);
    const isSpaced = /,\s/.test(source.slice(getStart(list), getEnd(list)));
    return /^\d,0\d\d$/.test(joint) || (isSpaced && /^\d,\d/.test(joint));
  }

  /** `- Step 1: plan` is a sentence, though YAML takes it for a field. */
  function asSentence(map: YAMLMap): Node {
    const [only, other] = map.items;
    if (other || !isPair(only) || !isPlain(only.key) || !isPlain(only.value)) return map;
    const lines = source.slice(getStart(only.key), getEnd(only.value)).split('\n');
    const sentence = lines.map((line) => line.trim()).join(' ');
    keepText(only.value);
    return Object.assign(new Scalar(sentence), { range: map.range });
  }

  let aliases = 0;
  const unusedAnchors = new Map<string, Scalar>();
  visit(document, {
    Scalar(_, scalar) {
      if (scalar.anchor) unusedAnchors.set(scalar.anchor, scalar);
    },
    Alias(_, { source: anchor }) {
      unusedAnchors.delete(anchor);
      // Each is looked for in the whole file.
      aliases += 1;
      if (aliases > MAX_ALIASES) throw new Error(`The file has more than ${MAX_ALIASES} aliases`);
    },
    Map(_, map) {
      const names = new Set<string>();
      for (const pair of map.items) {
        const name = getKeyName(pair);
        if (names.has(name)) refuse(getStart(pair.key as Node), `${name}: Is given twice`);
        names.add(name);
        keepField(pair);
      }
      // A field that is left empty is one that is not given.
      map.items = map.items.filter(({ value }) => !isPlain(value) || value.value !== null);
    },
  });
  // YAML takes the first word of `&nbsp; is a space` for a name, and drops it.
  for (const scalar of unusedAnchors.values()) {
    refuse(getStart(scalar), 'Put text that begins with & in quotes');
  }
}
