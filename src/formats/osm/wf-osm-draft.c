#include "formats/osm/wf-osm-draft.h"

#include "base/wf-text.h"
#include "venue/wf-floor.h"

void
wf_osm_draft_restrict (WfOsmDraft *self, WfOsmBuilder *builder, const WfOsmElement *element)
{
  const char *tag = wf_osm_builder_use_access (builder, wf_osm_get_access (element));

  if (tag != NULL && !wf_texts_contain (self->tags, tag)) {
    self->tags[g_strv_length ((GStrv) self->tags)] = tag;
    self->link.tags = self->tags;
  }
  if (wf_osm_get_step_free (element) == WF_STEP_FREE_NO && wf_link_is_step_free (&self->link))
    self->link.step_free = WF_STEP_FREE_NO;
}

void
wf_osm_draft_init (WfOsmDraft *self, WfOsmBuilder *builder, const WfOsmElement *element)
{
  const double width = wf_osm_get_width (element);

  *self = (WfOsmDraft){ wf_default_link, .properties = wf_osm_make_properties (element) };
  self->link.kind = wf_osm_get_kind (element);
  self->link.name = wf_osm_get (element, "name");
  self->link.extra = self->properties.text;
  if (!isnan (width))
    self->link.width_m = width;
  if (wf_osm_get_step_free (element) == WF_STEP_FREE_YES && !wf_link_is_step_free (&self->link))
    self->link.step_free = WF_STEP_FREE_YES;
  wf_osm_draft_restrict (self, builder, element);
}

double
wf_osm_measure_rise (const WfVenue *venue, WfId from, WfId to)
{
  return fabs (wf_floor_get_elevation (wf_venue_get_floor_of (venue, from)) -
               wf_floor_get_elevation (wf_venue_get_floor_of (venue, to)));
}

void
wf_osm_draft_set_length (WfOsmDraft *self, double metres)
{
  self->link.length_m = round (metres * 100) / 100;
}
