// Tells the command what the page is doing. Each line also starts the command's patience again, so none is said idly.

/** A page that neither answers nor records for this long may never do so. */
const SILENCE_MS = 5000;

/** A count of frames changes all the time, and is passed on no more often than this. */
const COUNTING_MS = 2500;

/** @param {string} line */
const withoutNumbers = (line) => line.replace(/\d+/g, "");

export class Progress {
  /** While the command judges a frame, it wants to hear nothing. */
  isMuted = false;
  saidAt = 0;
  /** @type {NodeJS.Timeout | undefined} */
  alarm = undefined;

  /** @param {import("./channel.js").Channel} channel @param {import("./tab.js").Tab} tab */
  constructor(channel, tab) {
    this.channel = channel;
    tab.on("answered", () => this.resetAlarm());
    tab.on("recording", (number) => {
      this.resetAlarm();
      this.say(`recording ${number}`);
    });
  }

  resetAlarm() {
    clearTimeout(this.alarm);
    this.alarm = setTimeout(() => this.waitFor("the page's script, which may be in an endless loop"), SILENCE_MS);
  }

  /** @param {string} line */
  say(line) {
    if (this.isMuted || line === this.channel.lastLine) return;
    this.saidAt = Date.now();
    this.channel.say(line);
  }

  /** @param {string} what */
  waitFor(what) {
    const line = `waiting ${what}`;
    const onlyCounts = withoutNumbers(line) === withoutNumbers(this.channel.lastLine);
    if (!onlyCounts || Date.now() > this.saidAt + COUNTING_MS) this.say(line);
  }

  /** @template T @param {() => Promise<T>} work */
  async muteDuring(work) {
    this.isMuted = true;
    const result = await work();
    this.isMuted = false;
    this.resetAlarm();
    return result;
  }
}
