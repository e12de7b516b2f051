// Gathers every text that a page shows or speaks, however briefly, for `takeWords()`. Names are left out.

{
  const seen = new Set();
  const ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "alt", "placeholder", "data-label"];
  const NOT_WORDS = "script, style, noscript, code, kbd, textarea, [translate=no]";

  const note = (node) => {
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
    if (!element?.closest || element.closest(NOT_WORDS)) return;
    if (node.nodeType === Node.TEXT_NODE) seen.add(node.data);
    else for (const name of ATTRIBUTES) seen.add(node.getAttribute(name) ?? "");
    if (node.matches?.("meta:is([name=description], [property$=title], [property$=alt])"))
      seen.add(node.content);
    for (const child of (node.content?.childNodes ?? node.childNodes) || []) note(child);
  };

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      for (const node of type === "childList" ? addedNodes : [target]) note(node);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES });

  window.takeWords = () => {
    const words = [...seen].map((text) => text.trim().replace(/\s+/g, " "));
    seen.clear();
    return words;
  };
}
