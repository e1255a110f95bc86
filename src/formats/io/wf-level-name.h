#pragma once

/* Works out a floor's level from its name. */

/* The level that "2", "1.5", "L2", "Level 2", "2F", "B1" or "G" stands for; NAN for any other text. */
double wf_level_from_name (const char *name);
