/** Gives each thing a number of its own, from 1, in the order in which the things are first seen. */
export class Numbering {
  /** @type {WeakMap<object, number>} */
  numbers = new WeakMap();
  count = 0;

  /** @param {object | null | undefined} thing @returns {number} which is 0 for nothing */
  of(thing) {
    if (!thing || typeof thing !== "object") return 0;
    if (!this.numbers.has(thing)) this.numbers.set(thing, ++this.count);
    return this.numbers.get(thing) ?? 0;
  }
}
