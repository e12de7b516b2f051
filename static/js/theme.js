// Applies the chosen theme before the first paint, and runs every <select data-theme-choice>.

{
  const KEY = "pyramid-race:theme";
  const root = document.documentElement;

  const showChoice = () => {
    for (const select of document.querySelectorAll("select[data-theme-choice]")) {
      /** @type {HTMLSelectElement} */ (select).value = root.dataset.theme ?? "";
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
    apply(root.dataset.theme ?? localStorage.getItem(KEY));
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
      // The choice still holds for this page.
    }
  });
}
