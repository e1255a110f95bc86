#pragma once

/* Reads the lists and ranges of levels that OpenStreetMap's `level` tag holds. */

#include <glib.h>

/* In hundredths of a storey, so that half levels compare exactly. */
typedef int WfLevel;

#define WF_OSM_STOREY 100
#define WF_OSM_MAX_LEVELS 200

/* Each level is listed once, in the order given. */
typedef struct {
  guint n;
  WfLevel at[WF_OSM_MAX_LEVELS];
} WfLevelList;

/* Adds the levels of a tag such as "-1;0.5" or "-2--1". @text may be NULL. If it cannot be read, adds none
 * and returns FALSE. */
gboolean wf_level_list_parse (WfLevelList *self, const char *text);

/* FALSE if there is no room. */
gboolean wf_level_list_add (WfLevelList *self, WfLevel level);

static inline double
wf_level_to_storey (WfLevel level)
{
  return (double) level / WF_OSM_STOREY;
}
