// Follows a page's requests, to tell when it has loaded and what it could not load.

/** These may never end, or bring nothing to draw. */
const UNAWAITED_TYPES = ["EventSource", "WebSocket", "Media", "Ping", "CSPViolationReport"];

const ADDRESS_ENDS = 50;

/** A long address would push the reason off its line. @param {string} address */
const shorten = (address) =>
  address.length > 2 * ADDRESS_ENDS ? `${address.slice(0, ADDRESS_ENDS)}...${address.slice(-ADDRESS_ENDS)}` : address;

export class Requests {
  /** The address of each, by its id. @type {Map<string, string>} */
  inFlight = new Map();
  /** That of the last document to come into each frame. @type {Map<string, number>} */
  statusOfFrame = new Map();

  /** @param {import("./devtools.js").Session} session @param {(text: string) => void} complain */
  follow(session, complain) {
    /** @param {string} requestId @param {string} why */
    const fail = (requestId, why) => {
      const address = this.inFlight.get(requestId);
      if (this.inFlight.delete(requestId) && why) complain(`${shorten(address ?? "")} did not load (${why})`);
    };
    session.on("Network.requestWillBeSent", ({ requestId, loaderId, type, request }) => {
      const isWorkersScript = !loaderId; // Only the worker would hear that it has come.
      const isAwaited = request.method === "GET" && !UNAWAITED_TYPES.includes(type) && !isWorkersScript;
      if (isAwaited && !request.url.endsWith("/favicon.ico")) this.inFlight.set(requestId, request.url);
    });
    session.on("Network.responseReceived", ({ requestId, type, frameId, response: { status } }) => {
      if (type === "Document") this.statusOfFrame.set(frameId, status);
      if (status >= 400) fail(requestId, type === "Document" ? "" : `the server answered ${status}`);
    });
    session.on("Network.loadingFinished", ({ requestId }) => this.inFlight.delete(requestId));
    session.on("Network.loadingFailed", ({ requestId, type, errorText, canceled }) => {
      fail(requestId, canceled || type === "Document" ? "" : errorText);
    });
  }
}
