// Listens to calls whose effects cannot be asked for later. These listeners stay for good, so they must be cheap.

/**
 * Tells `listener` of each call of a method, after that call.
 * @param {any} prototype
 * @param {string} name which the prototype may lack
 * @param {(owner: any, values: any[], result: any) => void} listener
 */
export function overhear(prototype, name, listener) {
  const real = prototype[name];
  if (!real) return;
  prototype[name] = function (/** @type {any[]} */ ...values) {
    const result = real.apply(this, values);
    listener(this, values, result);
    return result;
  };
}
