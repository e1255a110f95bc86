#pragma once

#include <glib.h>

/* How often each of some pointers is in use. Copies share memory until one of them changes. */
typedef struct WfTally WfTally;

WfTally *wf_tally_new (void);
WfTally *wf_tally_copy (const WfTally *self);
void wf_tally_free (WfTally *self);

/* May replace *@self. */
void wf_tally_add (WfTally **self, gconstpointer key, int amount);

/* Those whose count is not 0, in no particular order. */
GPtrArray *wf_tally_list (const WfTally *self);
