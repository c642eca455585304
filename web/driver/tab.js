// A browser's tab, with the recorder in each of its documents.
import { EventEmitter } from "node:events";
import { complainer, relayErrors } from "./complaints.js";
import { valueFrom } from "./remote.js";
import { Requests } from "./requests.js";

/** @typedef {import("./devtools.js").Session} Session */
/** @typedef {{ session: Session, executionContextId: number, frameId: string, key: string }} PageDocument */
/** @typedef {import("../recorder/for-command.js").DocumentStatus} DocumentStatus */
/** @typedef {import("../recorder/for-command.js").CanvasStatus & { document: PageDocument, key: string }} Canvas */
/** @typedef {Omit<DocumentStatus, "canvases"> & { canvases: Canvas[] }} Status */

const IFRAMES = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };

/** It emits "recording" with the frame's number, "key" for F9, and "answered" whenever the page has. */
export class Tab extends EventEmitter {
  /** By the id of the frame that shows each. @type {Map<string, PageDocument>} */
  documents = new Map();
  /** Each iframe's parent, and the session that has its element. @type {Map<string, [string, Session]>} */
  parents = new Map();
  requests = new Requests();

  /** @param {Session} session @param {(line: string) => void} print for the user */
  constructor(session, print) {
    super();
    this.session = session;
    this.print = print;
    this.complain = complainer(print);
  }

  /** @param {Session} session */
  followDocuments(session) {
    session.on("Runtime.executionContextCreated", ({ context: { id, uniqueId, auxData } }) => {
      const { frameId, isDefault } = auxData ?? {};
      if (isDefault) this.documents.set(frameId, { session, executionContextId: id, frameId, key: uniqueId });
    });
    session.on("Page.frameAttached", ({ frameId, parentFrameId }) => {
      if (!this.parents.has(frameId)) this.parents.set(frameId, [parentFrameId, session]);
    });
    session.on("Page.frameDetached", ({ frameId, reason }) => reason === "remove" && this.documents.delete(frameId));
    session.on("Runtime.bindingCalled", ({ name, payload }) => {
      const [word, number] = payload.split(" ");
      if (name === "blendlabTell" && (word === "recording" || word === "key")) this.emit(word, Number(number));
    });
  }

  /** An iframe from another site has a session of its own. @param {Session} session @param {string} source */
  adoptIframes(session, source) {
    const { child } = session;
    if (!child) return undefined;
    session.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
      const newcomer = child(sessionId);
      const adopted = targetInfo.type === "iframe" ? this.adopt(newcomer, source) : undefined;
      Promise.allSettled([adopted, newcomer.send("Runtime.runIfWaitingForDebugger")]); // It may be gone already.
    });
    return session.send("Target.setAutoAttach", IFRAMES);
  }

  /** @param {Session} session @param {string} source which is to run first in each of its documents */
  adopt(session, source) {
    this.followDocuments(session);
    this.requests.follow(session, this.complain);
    relayErrors(session, this.complain);
    return Promise.all([
      session.send("Page.enable"),
      session.send("Runtime.enable"),
      session.send("Network.enable", { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 1 }),
      session.send("Runtime.addBinding", { name: "blendlabTell" }),
      session.send("Page.addScriptToEvaluateOnNewDocument", { source }),
      this.adoptIframes(session, source),
    ]);
  }

  /** @param {string} address @param {string} recorder its bundled text @param {import("./watch.js").Wish} wish */
  async open(address, recorder, { frame, canvas }) {
    const settings = JSON.stringify({ frame, selector: canvas });
    await this.adopt(this.session, `window.blendlabSettings = ${settings};${recorder}`);
    const { frameId, errorText } = await this.session.send("Page.navigate", { url: address });
    const status = this.requests.statusOfFrame.get(frameId) ?? 0;
    if (status >= 400) throw new Error(`${address} did not load: the server answered ${status}`);
    if (errorText) throw new Error(`${address} did not load (${errorText})`);
    this.emit("answered");
  }

  /** A document that has gone needs no orders. @param {Canvas} canvas @param {"ask" | "ignore" | "nudge"} order */
  async order({ document: { session, executionContextId }, id }, order) {
    await valueFrom(session, { executionContextId }, `() => blendlabRecorder.${order}(${id})`).catch(() => {});
  }

  /** A document that has gone has none. @param {PageDocument} document @returns {Promise<Status[]>} */
  async statusOf(document) {
    const { session, executionContextId, key } = document;
    const answer = valueFrom(session, { executionContextId }, "() => blendlabRecorder.status()");
    /** @type {DocumentStatus | null} */
    const status = await answer.catch(() => null);
    if (!status) return [];
    const canvases = status.canvases.map((canvas) => ({ ...canvas, document, key: `${key} ${canvas.id}` }));
    return [{ ...status, canvases }];
  }

  /** That of all documents together, after the page's next turn to draw. @returns {Promise<Status>} */
  async status() {
    const wasFetching = this.requests.inFlight.size > 0;
    const all = (await Promise.all([...this.documents.values()].map((document) => this.statusOf(document)))).flat();
    this.emit("answered");
    const isFetching = wasFetching || this.requests.inFlight.size > 0;
    const isLoading = isFetching || all.length === 0 || all.some((status) => status.isLoading);
    return {
      canvases: all.flatMap((status) => status.canvases),
      otherUses: all.flatMap((status) => status.otherUses),
      isLoading,
      isIdle: !isLoading && all.every((status) => status.isIdle),
    };
  }

  /** Where a frame is in the page. @param {string} frameId @returns {Promise<number[]>} */
  async placeOf(frameId) {
    const [parent, session] = this.parents.get(frameId) ?? [];
    if (!parent || !session) return [];
    const { backendNodeId } = await session.send("DOM.getFrameOwner", { frameId });
    const { objectId } = (await session.send("DOM.resolveNode", { backendNodeId })).object;
    const place = await valueFrom(session, { objectId }, "function () { return blendlabRecorder.placeOf(this); }");
    return [...(await this.placeOf(parent)), ...place];
  }
}
