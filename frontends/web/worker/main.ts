// One script serves the session's worker and those that it starts.
import { JOB_WORKER, runJobs } from "./jobs";
import { runSession } from "./session";

if (self.name === JOB_WORKER) runJobs();
else runSession();
