/** Works a result out once for each object, and keeps it for as long as that object lasts. */
export function remembered<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      result = workOut(key);
      results.set(key, result);
    }
    return result;
  };
}
