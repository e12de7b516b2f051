import assert from "node:assert/strict";
import { test } from "node:test";
import { readDeal } from "../../static/js/offline/deal-numbers.js";

test("offline, a deal number is read as it is written, and a slip is no deal", () => {
  for (const text of ["7", "Deal #7", "nº7", "ディール7", "٧", "https://a1.test/deal/7/"])
    assert.equal(readDeal(text), 7, text);
  for (const text of ["abc7", "BCDF34", "", "4294967296"]) assert.equal(readDeal(text), null, text);
});

test("a language tag that Intl refuses is mended or passed over", async () => {
  const value = { languages: ["en-US@posix"] };
  Object.defineProperty(globalThis, "navigator", { value, configurable: true });
  const { localTime, regionalLanguage } = await import("../../static/js/local-times.js");
  assert.match(localTime(0), /M$/);
  const reported = [["en_GB"], ["en-GB.UTF-8"], ["C", "en-", "", "de-DE", "EN-gb"], ["en-GB-x"], []];
  assert.deepEqual(reported.map(regionalLanguage), ["en-GB", "en-GB", "en-GB", "en", "en"]);
});
