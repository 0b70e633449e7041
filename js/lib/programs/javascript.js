// The worker that runs JavaScript.

import { run } from "./javascript/session.js";
import { serve } from "./serve.js";

serve(async () => ({ run, madeFiles: {} }));
