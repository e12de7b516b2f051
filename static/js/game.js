// What every page with a table needs. It is served as one file, which those pages share.

import "./solo/figures.js";
import "./solo/rivals.js";
import "./solo/race.js";
import "./solo/solo.js";
