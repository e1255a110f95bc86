#pragma once

/* Guesses a place's category from key words in its name. */

/* The category that a name such as "Main Gate" suggests, or NULL. */
const char *wf_category_guess (const char *name);
