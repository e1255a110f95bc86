#pragma once

#include "route/wf-stop.h"

/* Finds a venue's places by what people type, whatever the case and accents. It keeps its own snapshot. */
typedef struct WfGazetteer WfGazetteer;

WfGazetteer *wf_gazetteer_new (const WfVenue *venue);
void wf_gazetteer_free (WfGazetteer *self);

/* Reads a place's id, else its name or alias, "node:ID", "category:NAME" or "at:FLOOR,X,Y". The error for an
 * unknown name suggests others, and the one for an ambiguous name lists the candidates. */
gboolean wf_gazetteer_parse (const WfGazetteer *self, const char *text, WfStop *stop, GError **error);

/* The WfIds of the places whose name, aliases or category hold every word of @text: the best matches first,
 * and otherwise by name. Empty text gives them all. */
GArray *wf_gazetteer_search (const WfGazetteer *self, const char *text);

/* Each category that a place has, once, sorted. */
const GPtrArray *wf_gazetteer_get_categories (const WfGazetteer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfGazetteer, wf_gazetteer_free)
