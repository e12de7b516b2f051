import "../site.js";
import { offerPasskeys } from "../passkeys.js";

offerPasskeys();
