// Lets a page set itself up in short steps. In one long task, it would leave a slow phone deaf to taps.

/** Settles once the page's own script has finished. */
export let pageIsSetUp = Promise.resolve();

/** Gives the browser a turn, to paint or to answer a tap. */
export const giveWay = () => new Promise((resume) => setTimeout(resume));

/** @param {() => Promise<void>} steps */
export function setUpPage(steps) {
  pageIsSetUp = steps();
}
