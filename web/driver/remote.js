// Runs a function inside a page. What that throws is thrown here, without its stack.

/** @typedef {import("./devtools.js").Session} Session */
/** @typedef {{ executionContextId: number } | { objectId: string }} Where a document, or the object that is `this` */

/** @param {Session} session @param {object} how */
async function run(session, how) {
  const { result, exceptionDetails } = await session.send("Runtime.callFunctionOn", { ...how, awaitPromise: true });
  if (!exceptionDetails) return result;
  const thrown = exceptionDetails.exception?.description ?? exceptionDetails.text;
  throw new Error(thrown.split("\n")[0].replace(/^Error: /, ""));
}

/** @param {Session} session @param {Where} where @param {string} functionDeclaration @param {unknown[]} values */
export async function valueFrom(session, where, functionDeclaration, values = []) {
  const given = values.map((value) => ({ value }));
  return (await run(session, { ...where, functionDeclaration, arguments: given, returnByValue: true })).value;
}

/**
 * The object stays in the page, and this gives its id.
 * @param {Session} session @param {Where} where @param {string} functionDeclaration @returns {Promise<string>}
 */
export async function objectFrom(session, where, functionDeclaration) {
  return (await run(session, { ...where, functionDeclaration })).objectId;
}
