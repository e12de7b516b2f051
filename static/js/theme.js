// Runs before the first paint. It applies the chosen theme, and runs every <select data-theme-choice>.
// A browser that is too old for the site must still be able to read this file.

if (!("popover" in HTMLElement.prototype && CSS.supports("color", "light-dark(red, red)"))) {
  const warning = /** @type {Element} */ (document.currentScript).getAttribute("data-too-old");
  addEventListener("DOMContentLoaded", () => {
    const message = document.createElement("p");
    message.setAttribute("role", "alert");
    message.style.cssText = "position:relative;z-index:9;margin:0;padding:1em;color:#000;background:#fe9";
    message.textContent = warning;
    document.body.prepend(message);
  });
}

{
  const KEY = "pyramid-race:theme";
  const root = document.documentElement;

  // An embed's colours come as attributes, since the content security policy allows no style in the markup.
  const colours = {
    "--felt": root.dataset.ownFelt,
    "--accent": root.dataset.accent,
    "--on-accent": root.dataset.onAccent,
  };
  for (const [name, colour] of Object.entries(colours)) if (colour) root.style.setProperty(name, colour);

  const showChoice = () => {
    for (const select of document.querySelectorAll("select[data-theme-choice]")) {
      /** @type {HTMLSelectElement} */ (select).value = root.dataset.theme || "";
    }
  };

  /** @param {string | null} theme */
  const apply = (theme) => {
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
    else delete root.dataset.theme;
    showChoice();
  };

  try {
    // A theme that the server wrote, such as an embed's option, comes first.
    apply(root.dataset.theme || localStorage.getItem(KEY));
  } catch {
    // Storage is blocked, so the system's theme stands.
  }

  addEventListener("DOMContentLoaded", showChoice);
  addEventListener("storage", ({ key, newValue }) => key === KEY && apply(newValue));
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement && "themeChoice" in target.dataset)) return;
    apply(target.value);
    try {
      if (target.value) localStorage.setItem(KEY, target.value);
      else localStorage.removeItem(KEY);
    } catch {
      // Storage is blocked, but the choice still holds for this page.
    }
  });
}
