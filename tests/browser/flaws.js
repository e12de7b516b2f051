// What a reader would find wrong with the page's layout, as a list of sentences.

function flaws() {
  const found = [];
  const width = document.documentElement.clientWidth;
  const words = (node) => JSON.stringify(node.textContent.trim().slice(0, 30));
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  if (document.documentElement.scrollWidth > width) {
    const wide = [...document.querySelectorAll("body *")].find(
      (each) => each.getBoundingClientRect().right > width + 1,
    );
    found.push(`The page scrolls sideways, as ${wide?.localName}.${wide?.className} does not fit`);
  }

  const lines = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const owner = text.parentElement;
    const isShown = owner.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    const isSetAside = owner.closest(".visually-hidden, .skip-link, .board, textarea, select, [inert]");
    if (!text.data.trim() || !isShown || isSetAside) continue;
    const range = new Range();
    range.selectNode(text);
    for (const line of range.getClientRects()) {
      let { left, right, top, bottom } = line;
      let scrolls = false;
      // A line's box is taller than its letters.
      [top, bottom] = [top + line.height / 4, bottom - line.height / 4];
      for (const box of ancestors(owner)) {
        const { overflowX, overflowY } = getComputedStyle(box);
        if (overflowX === "visible" && overflowY === "visible") continue;
        const edge = box.getBoundingClientRect();
        scrolls ||= /auto|scroll/.test(overflowX + overflowY);
        const isCut =
          left < edge.left - 1 || right > edge.right + 1 || top < edge.top || bottom > edge.bottom;
        // Only a name may end in an ellipsis.
        if (isCut && !scrolls && edge.width > 1 && !owner.closest("bdi")) found.push(`${words(text)} is cut`);
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      if (right - left <= 1 || bottom <= top) continue;
      if (left < -1 || right > width + 1) found.push(`${words(text)} is off the screen`);
      lines.push({
        text,
        left,
        right,
        top,
        bottom,
        layer: owner.closest("dialog, [popover], .table-notice"),
      });
    }
  }
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.layer === b.layer && a.text !== b.text && across > 1 && down > 1)
        found.push(`${words(a.text)} overlaps ${words(b.text)}`);
    }
  }
  return [...new Set(found)];
}

// The same, with each vowel of the pseudo-language doubled. That adds about a third, as German does.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function flawsWithLongerWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const before = new Map();
  while (texts.nextNode()) before.set(texts.currentNode, texts.currentNode.data);
  for (const [text, words] of before) text.data = words.replace(/[áéíóú]/g, "$&$&");
  const found = flaws();
  for (const [text, words] of before) text.data = words;
  return found;
}
