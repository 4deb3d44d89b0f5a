/** A JSON value in the browser's storage, which may be full, switched off or written by anyone. */
export function createStorageItem<Value>(
  area: 'localStorage' | 'sessionStorage',
  key: string,
  isValue: (value: unknown) => value is Value,
) {
  return {
    read(): Value | null {
      try {
        const text = window[area].getItem(key);
        if (text === null) return null;
        const value: unknown = JSON.parse(text);
        if (isValue(value)) return value;
        throw new Error('It has the wrong shape');
      } catch (error) {
        console.warn(`Could not read ${key}`, error);
        return null;
      }
    },

    /** Null removes it. Says whether the browser took the change. */
    write(value: Value | null): boolean {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Whether a value has the fields of a model that is made of texts and lists of texts. */
export function isShapedLike<Model extends object>(model: Model, value: unknown): value is Model {
  if (typeof value !== 'object' || value === null) return false;
  const isText = (field: unknown) => typeof field === 'string';

  return Object.entries(model).every(([name, example]) => {
    const field: unknown = Reflect.get(value, name);
    return Array.isArray(example) ? Array.isArray(field) && field.every(isText) : isText(field);
  });
}
