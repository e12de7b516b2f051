// Runs on the site that embeds Pyramid Solitaire. It passes a challenge in the page's URL on to the board,
// and gives a list of standings the height that it needs. It stores nothing, and sends nothing anywhere.

{
  const site = new URL(/** @type {HTMLScriptElement} */ (document.currentScript).src).origin;
  const frames = () =>
    [...document.querySelectorAll("iframe")].filter(({ src }) => src.startsWith(`${site}/embed/`));

  const openChallenge = () => {
    const game = new URLSearchParams(location.hash.match(/^#pyramid&(.*)/)?.[1]);
    const frame = frames().find(({ src }) => new URL(src).searchParams.has("share"));
    if (!frame || !game.has("deal")) return;
    const address = new URL(frame.src);
    for (const name of ["deal", "day", "passes", "vs"]) {
      const value = game.get(name);
      if (value) address.searchParams.set(name, value);
      else address.searchParams.delete(name);
    }
    if (address.href === frame.src) return;
    // The frame is replaced, since changing its URL would add a step to the back button.
    const fresh = Object.assign(/** @type {HTMLIFrameElement} */ (frame.cloneNode()), { src: address.href });
    frame.replaceWith(fresh);
    fresh.scrollIntoView({ block: "center" });
  };

  addEventListener("message", ({ source, data }) => {
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (frame?.src.includes("view=standings") && data?.type === "height") frame.height = data.height;
  });
  addEventListener("hashchange", openChallenge);
  addEventListener("DOMContentLoaded", openChallenge);
  openChallenge();
}
