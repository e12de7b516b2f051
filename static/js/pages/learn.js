import "../site.js";
import { find, setText } from "../dom.js";
import { gettext, pgettext } from "../language.js";
import { Lesson } from "../lesson/lesson.js";
import { STEPS } from "../lesson/steps.js";
import { write } from "../storage.js";
import { Table } from "../table/table.js";

const root = find(document, ".table");
const lesson = new Lesson();
const table = new Table(root, lesson);

// Whoever came from a challenge goes back to it.
if (document.referrer.startsWith(`${origin}/`) && new URL(document.referrer).searchParams.has("vs")) {
  for (const link of root.querySelectorAll("[data-onward]")) link.setAttribute("href", document.referrer);
  setText(find(root, ".button[data-onward]"), gettext("Take the challenge"));
}

lesson.on("change", () => {
  const { step, done } = lesson;
  setText(find(root, "[data-lesson]"), step?.text ?? gettext("The pyramid is cleared."));
  const progress = gettext("Step %(step)s of %(total)s", { step: done + 1, total: STEPS.length });
  setText(find(root, "[data-step]"), step ? progress : pgettext("the lesson is finished", "Done"));
  table.board.mark({ hint: step?.marked });
  find(root, '[data-action="undo"]').toggleAttribute("data-marked", step?.marked === "undo");
  if (step) return;
  write("lesson", { done: true });
  table.cover("learned");
});
lesson.begin();
table.focus();
