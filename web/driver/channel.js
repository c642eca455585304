// The line to blendlab-inspect. docs/architecture.md has what is said over it.
import { EventEmitter, once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";

const LONGEST_LINE = 400;

/** It emits "run" with the milliseconds, "capture", and "stop", also when the command has gone. */
export class Channel extends EventEmitter {
  lastLine = "";

  /** @param {string} path of the socket */
  constructor(path) {
    super();
    this.socket = connect(path);
    this.socket.on("close", () => this.emit("stop"));
    const lines = createInterface({ input: this.socket });
    for (const source of [this.socket, lines]) source.on("error", () => this.emit("stop"));
    lines.on("line", (line) => {
      const [word, number] = line.split(" ");
      this.emit(word, Number(number));
    });
    this.say(`hello ${process.pid}`);
  }

  /** @param {string} line */
  say(line) {
    this.lastLine = line;
    this.socket.write(`${line.replace(/\s+/g, " ").slice(0, LONGEST_LINE)}\n`);
  }

  /** Gives the milliseconds for which the page may then run. @param {string} line @returns {Promise<number>} */
  async ask(line) {
    this.say(line);
    return (await once(this, "run"))[0];
  }

  /** The command then closes the socket. @param {string} reason */
  fail(reason) {
    this.say(`failed ${reason}`);
    this.socket.end();
  }
}
