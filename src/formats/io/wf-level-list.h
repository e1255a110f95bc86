#pragma once

#include <glib.h>

/* In hundredths of a storey, so that half levels compare exactly. */
typedef int WfOsmLevel;

#define WF_OSM_STOREY 100
#define WF_OSM_MAX_LEVELS 200

/* Each once, in the order given. */
typedef struct {
  guint n;
  WfOsmLevel at[WF_OSM_MAX_LEVELS];
} WfOsmLevels;

/* Adds those of a tag such as "-1;0.5" or "-2--1". @text may be NULL. If it cannot be read, adds none and
 * returns FALSE. */
gboolean wf_osm_levels_parse (WfOsmLevels *self, const char *text);

/* FALSE if there is no room. */
gboolean wf_osm_levels_add (WfOsmLevels *self, WfOsmLevel level);

static inline double
wf_osm_level_to_storey (WfOsmLevel level)
{
  return (double) level / WF_OSM_STOREY;
}
