import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";

/** Loads a language's real catalogue, and a copy of the module that uses it. */
function speak(lang, dir) {
  globalThis.document = { documentElement: { lang, dir } };
  runInThisContext(readFileSync(new URL(`../../static/messages/${lang}.js`, import.meta.url), "utf8"));
  return import(`../../static/js/language.js?${lang}`);
}

const moves = ({ ngettext }, count) => ngettext("%(count)s move", "%(count)s moves", count);

test("Arabic has its own words for one, two, a few and many", async () => {
  const arabic = await speak("ar", "rtl");
  assert.deepEqual(
    [1, 2, 3, 11].map((count) => moves(arabic, count)),
    ["حركة واحدة", "حركتان", "3 حركات", "11 حركة"],
  );
});

test("a count is grouped as the server groups it", async () => {
  const spanish = await speak("es", "ltr");
  assert.deepEqual([moves(spanish, 1), moves(spanish, 1200)], ["1 jugada", "1.200 jugadas"]);
});

test("a name that looks like a placeholder stays text", async () => {
  const { gettext } = await speak("de", "ltr");
  assert.match(
    gettext("You beat %(name)s and %(other)s.", { name: "%(other)s $&", other: "Bo" }),
    /%\(other\)s \$& .* Bo/,
  );
});
