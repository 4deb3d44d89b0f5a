/** The keys of a table of labels, with their type. */
export function typedKeys<Key extends string>(labels: Record<Key, unknown>): Key[] {
  return Object.keys(labels).filter((key): key is Key => key in labels);
}

/** The options of a `Select`, from the label of each value. */
export function toOptions<Value extends string>(labels: Record<Value, string>) {
  return typedKeys(labels).map((value) => ({ value, label: labels[value] }));
}

/** The options of a `Select` whose values are their own labels. */
export function namesToOptions(names: readonly string[]) {
  return names.map((name) => ({ value: name, label: name }));
}

/** A text from the address as one of the table's keys, or undefined if it is none of them. */
export function parseKey<Key extends string>(labels: Record<Key, unknown>, text?: string) {
  return typedKeys(labels).find((key) => key === text);
}
