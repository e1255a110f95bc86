#include "formats/io/wf-level-list.h"

#include <math.h>
#include <string.h>

#define MAX_STOREY 1000

gboolean
wf_osm_levels_add (WfOsmLevels *self, WfOsmLevel level)
{
  for (guint i = 0; i < self->n; i++) {
    if (self->at[i] == level)
      return TRUE;
  }
  if (self->n == WF_OSM_MAX_LEVELS)
    return FALSE;
  self->at[self->n++] = level;
  return TRUE;
}

static gboolean
scan_level (const char **text, WfOsmLevel *level)
{
  char *end = NULL;
  const double storey = g_ascii_strtod (*text, &end);

  if (end == *text || !(fabs (storey) <= MAX_STOREY))
    return FALSE;
  *text = end + strspn (end, " ");
  *level = (WfOsmLevel) lround (storey * WF_OSM_STOREY);
  return TRUE;
}

/* Both ends, and the whole storeys between. */
static gboolean
add_range (WfOsmLevels *self, WfOsmLevel first, WfOsmLevel last)
{
  gboolean fits = wf_osm_levels_add (self, first);

  for (WfOsmLevel level = (WfOsmLevel) ceil (wf_osm_level_to_storey (MIN (first, last))) * WF_OSM_STOREY;
       fits && level < MAX (first, last); level += WF_OSM_STOREY)
    fits = level == last || wf_osm_levels_add (self, level);
  return fits && wf_osm_levels_add (self, last);
}

static gboolean
scan_item (WfOsmLevels *self, const char **text)
{
  WfOsmLevel first = 0;
  WfOsmLevel last = 0;

  if (!scan_level (text, &first))
    return FALSE;
  if (**text != '-')
    return wf_osm_levels_add (self, first);
  (*text)++;
  return scan_level (text, &last) && add_range (self, first, last);
}

gboolean
wf_osm_levels_parse (WfOsmLevels *self, const char *text)
{
  const guint n_before = self->n;

  while (text != NULL && *(text += strspn (text, "; ")) != '\0') {
    if (!scan_item (self, &text) || (*text != ';' && *text != '\0')) {
      self->n = n_before;
      return FALSE;
    }
  }
  return TRUE;
}
