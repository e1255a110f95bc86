#pragma once

#include "formats/osm/wf-osm-builder.h"

/* One for the way and each end, and the NULL. */
#define WF_OSM_DRAFT_MAX_TAGS 4

/* A link as an element's tags describe it, with the room that its texts need. It must not be moved. */
typedef struct {
  WfLink link;
  const char *tags[WF_OSM_DRAFT_MAX_TAGS];
  WfOsmProperties properties;
} WfOsmDraft;

void wf_osm_draft_init (WfOsmDraft *self, WfOsmBuilder *builder, const WfOsmElement *element);

/* Takes on the access and the steps of something on the way, such as a gate. */
void wf_osm_draft_restrict (WfOsmDraft *self, WfOsmBuilder *builder, const WfOsmElement *element);

/* To the centimetre. */
void wf_osm_draft_set_length (WfOsmDraft *self, double metres);

/* The metres between the floors of two nodes, up or down. */
double wf_osm_measure_rise (const WfVenue *venue, WfId from, WfId to);
