#include "formats/io/wf-level-list.h"

#include <math.h>
#include <string.h>

#define MAX_STOREY 1000

gboolean
wf_level_list_add (WfLevelList *self, WfLevel level)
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
scan_level (const char **text, WfLevel *level)
{
  char *end = NULL;
  const double storey = g_ascii_strtod (*text, &end);

  if (end == *text || !(fabs (storey) <= MAX_STOREY))
    return FALSE;
  *text = end + strspn (end, " ");
  *level = (WfLevel) lround (storey * WF_OSM_STOREY);
  return TRUE;
}

/* Adds both ends, and the whole storeys between them. */
static gboolean
add_range (WfLevelList *self, WfLevel first, WfLevel last)
{
  gboolean fits = wf_level_list_add (self, first);

  for (WfLevel level = (WfLevel) ceil (wf_level_to_storey (MIN (first, last))) * WF_OSM_STOREY;
       fits && level < MAX (first, last); level += WF_OSM_STOREY)
    fits = level == last || wf_level_list_add (self, level);
  return fits && wf_level_list_add (self, last);
}

static gboolean
scan_item (WfLevelList *self, const char **text)
{
  WfLevel first = 0;
  WfLevel last = 0;

  if (!scan_level (text, &first))
    return FALSE;
  if (**text != '-')
    return wf_level_list_add (self, first);
  (*text)++;
  return scan_level (text, &last) && add_range (self, first, last);
}

gboolean
wf_level_list_parse (WfLevelList *self, const char *text)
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
