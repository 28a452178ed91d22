// Serves the built site as the tests see it, until stopped.

import serveDist from "../support/serve-dist";
import { baseURL } from "../support/settings";

await serveDist();
console.log(baseURL);
