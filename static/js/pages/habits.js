import "../site.js";
import { withCards } from "../board/small-cards.js";
import { fetchJson, find, setText } from "../dom.js";
import { gettext } from "../language.js";
import { HabitsLesson } from "../lesson/habits.js";
import { Table } from "../table/table.js";

const root = find(document, ".table");
const words = find(root, "[data-lesson]");
const { drillUrl, levels } = find(root, "[data-drill-url]").dataset;
const lesson = new HabitsLesson(Number(levels));
const table = new Table(root, lesson, {
  actions: { new: another },
  advice: () => ({ notice: null, marks: lesson.remark.marks }),
});
let isFetching = false;

async function another() {
  if (isFetching) return;
  isFetching = true;
  const { level } = lesson;
  const drill = await fetchJson(`${drillUrl}?level=${level}`);
  isFetching = false;
  if (!drill?.cards) {
    const text = drill?.message ?? gettext("The server could not be reached.");
    return table.notices.say(text, [{ label: gettext("Try again"), run: another }]);
  }
  const progress = gettext("Level %(level)s of %(total)s", { level, total: Number(levels) });
  setText(find(root, "[data-step]"), progress);
  lesson.begin(drill);
  table.focus();
}

lesson.on("change", () => {
  words.replaceChildren(...withCards(lesson.remark.text));
  find(root, '[data-action="undo"]').toggleAttribute("data-marked", Boolean(lesson.game?.canUndo));
  find(root, '[data-action="new"]').toggleAttribute("data-marked", lesson.isSolved);
});
table.board.show(null);
another();
