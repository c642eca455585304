// Follows what a page has set in motion, to tell whether it is animating, still decoding, or at rest.
import { overhear } from "../overhear.js";

/** A timer that is further off than this is no part of loading or of an animation. */
const LONGEST_TIMER_MS = 10_000;

/** A frame that is out of sight may get no ticks. */
const LONGEST_TICK_MS = 100;

/** The page may replace these later. */
export const now = performance.now.bind(performance);
const requestTick = window.requestAnimationFrame.bind(window);
const startTimer = window.setTimeout.bind(window);

export const activity = {
  /** How often the browser has let pages animate. Unlike the clock, this waits for a slow frame. */
  ticks: 0,
  /** Whether the animation callback that is running was asked for by another. */
  isInLoop: false,
  /** How many images and modules are being decoded or compiled. */
  decodings: 0,
};

/** When each timer is due. @type {Map<number, number>} */
const timers = new Map();
/** @type {Set<number>} */
const tickRequests = new Set();
let isInCallback = false;
let mayGetMessages = false;

function countTick() {
  activity.ticks++;
  requestTick(countTick);
}

function followAnimation() {
  window.requestAnimationFrame = (callback) => {
    const isInLoop = isInCallback;
    const request = requestTick((time) => {
      tickRequests.delete(request);
      isInCallback = true;
      activity.isInLoop = isInLoop;
      try {
        callback(time);
      } finally {
        isInCallback = activity.isInLoop = false;
      }
    });
    tickRequests.add(request);
    return request;
  };
  overhear(window, "cancelAnimationFrame", (_, [request]) => tickRequests.delete(request));
  requestTick(countTick);
}

function followTimers() {
  overhear(window, "setTimeout", (_, [, ms], timer) => {
    if (ms > 0 && ms < LONGEST_TIMER_MS) timers.set(timer, now() + Number(ms));
  });
  overhear(window, "setInterval", (_, __, timer) => timers.set(timer, Infinity));
  for (const name of ["clearTimeout", "clearInterval"]) overhear(window, name, (_, [timer]) => timers.delete(timer));
}

/** @param {any} owner @param {string} name of a method that gives a promise */
function followDecoding(owner, name) {
  const real = owner?.[name];
  if (!real) return;
  owner[name] = function (/** @type {any[]} */ ...values) {
    const promise = real.apply(this, values);
    activity.decodings++;
    return promise.finally(() => activity.decodings--);
  };
}

/** What these will do, and when, cannot be seen from here. */
function followMessengers() {
  const page = /** @type {any} */ (window);
  for (const name of ["Worker", "WebSocket", "EventSource"]) {
    page[name] = new Proxy(page[name], {
      construct(...values) {
        mayGetMessages = true;
        return Reflect.construct(...values);
      },
    });
  }
  overhear(HTMLVideoElement.prototype, "requestVideoFrameCallback", () => (mayGetMessages = true));
}

export function followActivity() {
  followAnimation();
  followTimers();
  followMessengers();
  followDecoding(window, "createImageBitmap");
  followDecoding(HTMLImageElement.prototype, "decode");
  for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"])
    followDecoding(window.WebAssembly, name);
}

/** Whether only the user could make the page draw again. */
export function isIdle() {
  for (const [timer, due] of timers) if (due < now()) timers.delete(timer);
  return timers.size === 0 && tickRequests.size === 0 && activity.decodings === 0 && !mayGetMessages;
}

/** Settles once the page has had its turn to draw, and that frame has ended. */
export async function afterNextTick() {
  await new Promise((resolve) => {
    requestTick(resolve);
    startTimer(resolve, LONGEST_TICK_MS);
  });
  await new Promise((resolve) => startTimer(resolve));
}
