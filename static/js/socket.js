// A WebSocket that stays up, and knows the server's time.

import { Emitter } from "./emitter.js";
import { clearSuspicion, suspectFilter } from "./filter.js";
import { language } from "./language.js";

const PING_EVERY_MS = 5000;
const SILENT_PINGS_ALLOWED = 2;
const OPENS_WITHIN_MS = 3000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 10_000;
const ACCOUNT_CHANGED = 4001;

/**
 * Returns how long to wait after some failures. The jitter keeps a restarted server from meeting everyone at
 * once.
 * @param {number} failures
 */
export const backoff = (failures) =>
  Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + Math.random() / 2);

/** Emits `open`, `close`, `account-changed`, and each message under its own `type`. */
export class Socket extends Emitter {
  /** @type {"connecting" | "online" | "offline" | "closed"} `connecting` is the first try only. */
  state = "connecting";
  #url;
  /** @type {WebSocket | null} */ #link = null;
  /** @type {number | undefined} */ #heartbeat;
  /** @type {number | undefined} */ #retry;
  /** @type {number | null} When the oldest unanswered ping left. */ #pingedAt = null;
  #failures = 0;
  #seen = 0;
  #silentBeats = 0;
  #offset;
  #offsetError = Infinity;
  #listening = new AbortController();

  /** @param {string} path @param {number} now The server's time, if the page was given it. */
  constructor(path, now = Date.now()) {
    super();
    const url = new URL(path, location.href);
    url.searchParams.set("lang", language);
    this.#url = url.href.replace(/^http/, "ws");
    this.#offset = now - performance.now();
    const { signal } = this.#listening;
    addEventListener("offline", () => this.#drop(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.#connect();
  }

  /** Returns the server's time in ms since 1970, whatever the device's clock is set to. */
  now() {
    return performance.now() + this.#offset;
  }

  /** Sends a message, and says whether it was sent. Nothing is queued. @param {object} message */
  send(message) {
    if (this.state !== "online") return false;
    this.#link?.send(JSON.stringify(message));
    return true;
  }

  /** Opens the link afresh, so that it carries the cookies as they are now. */
  renew() {
    this.#drop();
    this.#connect();
  }

  close() {
    this.#release();
    this.#listening.abort();
    this.state = "closed";
  }

  #connect() {
    this.#release();
    const link = new WebSocket(this.#url);
    this.#link = link;
    this.#seen = this.#silentBeats = 0;
    this.#pingedAt = null;
    this.#heartbeat = setInterval(() => this.#beat(), PING_EVERY_MS);
    this.#awaitOpening();
    link.onopen = () => {
      clearTimeout(this.#retry);
      clearSuspicion();
      this.state = "online";
      // The ping goes first, so that the time is known before any answer that depends on it.
      this.#ping();
      this.emit("open");
    };
    link.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#seen += 1;
      this.#silentBeats = 0;
      if (message.type === "pong") {
        // Only a pong resets the count: a server that turns sockets away accepts them first, to say why.
        this.#failures = 0;
        this.#setTime(message.now);
      }
      this.emit(message.type, message);
    };
    link.onclose = ({ code }) => {
      if (this.state !== "online") this.#suspectFilter();
      this.#drop();
      if (code === ACCOUNT_CHANGED) this.emit("account-changed");
    };
  }

  // Some filters let a handshake hang. A slow link may yet open, so it is counted as offline but not dropped.
  #awaitOpening() {
    this.#retry = setTimeout(() => {
      this.#awaitOpening();
      this.#suspectFilter();
      if (this.state === "offline") return;
      this.state = "offline";
      this.emit("close");
    }, OPENS_WITHIN_MS);
  }

  #suspectFilter() {
    suspectFilter(() => this.state !== "online");
  }

  #release() {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#retry);
    if (!this.#link) return;
    this.#link.onopen = this.#link.onmessage = this.#link.onclose = null;
    this.#link.close();
    this.#link = null;
  }

  #drop() {
    this.#release();
    this.state = "offline";
    this.#retry = setTimeout(() => this.#connect(), backoff(this.#failures++));
    this.emit("close");
  }

  #wake() {
    if (this.#link) this.#ping();
    else this.#connect();
  }

  // A link can die without closing, as when a phone changes network. Only silence shows it.
  #beat() {
    if (this.#silentBeats++ < SILENT_PINGS_ALLOWED) this.#ping();
    else this.#drop();
  }

  #ping() {
    if (this.send({ type: "ping", seen: this.#seen })) this.#pingedAt ??= performance.now();
  }

  /**
   * Sets the clock from a pong, which is right to within half its round trip. The best reading stays until
   * one contradicts it.
   * @param {number} now
   */
  #setTime(now) {
    if (this.#pingedAt === null) return;
    const error = (performance.now() - this.#pingedAt) / 2;
    this.#pingedAt = null;
    const offset = now + error - performance.now();
    if (error < this.#offsetError || Math.abs(offset - this.#offset) > error + this.#offsetError) {
      this.#offset = offset;
      this.#offsetError = error;
    }
  }
}
