#pragma once

/* Times the editor's start-up. */

/* Reports the time from running the editor on the park sample until its window shows the map. */
void bench_start (void);
