// A repeating timer that a hidden tab still runs about once a second.

/**
 * Runs work again and again. In a tab that has been hidden for a while, Chromium wakes an interval, or a
 * timer that a timer set, only once a minute. So each timer here is set by a message instead.
 * @param {() => void} work @param {number} milliseconds
 */
export function repeatOnTime(work, milliseconds) {
  const { port1: receiver, port2: sender } = new MessageChannel();
  receiver.onmessage = () =>
    setTimeout(() => {
      sender.postMessage(null);
      work();
    }, milliseconds);
  sender.postMessage(null);
}
