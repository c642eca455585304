// The DevTools protocol, over --remote-debugging-pipe. Each message is JSON, and ends with a zero byte.
import { EventEmitter } from "node:events";

/**
 * The browser itself, or one of its tabs.
 * @typedef {object} Session
 * @property {(method: any, params?: any) => Promise<any>} send
 * @property {(event: any, listener: (params: any) => void) => unknown} on
 * @property {(sessionId: string) => Session} [child] of an iframe that has a process of its own
 */

export class DevTools {
  lastId = 0;
  /** @type {Map<number, { sessionId?: string, resolve: (result: any) => void, reject: (error: Error) => void }>} */
  unanswered = new Map();
  events = new EventEmitter();
  /** The start of a message. @type {string[]} */
  unread = [];

  /** @param {import("node:stream").Writable} toBrowser @param {import("node:stream").Readable} fromBrowser */
  constructor(toBrowser, fromBrowser) {
    this.toBrowser = toBrowser;
    fromBrowser.setEncoding("utf8").on("data", (text) => this.read(text));
    // A pipe breaks when the browser ends, and whoever started the browser hears of that.
    for (const pipe of [toBrowser, fromBrowser]) pipe.on("error", () => {});
  }

  /** @param {string} text */
  read(text) {
    const [first, ...others] = text.split("\0");
    this.unread.push(first);
    for (const next of others) {
      this.receive(JSON.parse(this.unread.join("")));
      this.unread = [next];
    }
  }

  /** A session that has ended answers nothing more. @param {string} ended */
  abandon(ended) {
    for (const [id, { sessionId }] of this.unanswered)
      if (sessionId === ended) this.receive({ id, error: { message: "the page was closed" } });
  }

  /** @param {any} message */
  receive({ id, result, error, sessionId, method, params }) {
    if (method === "Target.detachedFromTarget") this.abandon(params.sessionId);
    if (method) this.events.emit(`${sessionId} ${method}`, params);
    else if (error) this.unanswered.get(id)?.reject(new Error(error.message));
    else this.unanswered.get(id)?.resolve(result);
    this.unanswered.delete(id);
  }

  /** @param {string} [sessionId] which the browser's own session lacks @returns {Session} */
  session(sessionId) {
    return {
      send: (method, params) =>
        new Promise((resolve, reject) => {
          this.unanswered.set(++this.lastId, { sessionId, resolve, reject });
          this.toBrowser.write(`${JSON.stringify({ id: this.lastId, sessionId, method, params })}\0`);
        }),
      on: (event, listener) => this.events.on(`${sessionId} ${event}`, listener),
      child: (childId) => this.session(childId),
    };
  }
}
