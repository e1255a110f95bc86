#include "route/graph/wf-request.h"

#include "venue/model/wf-tags.h"

WfRequest *
wf_request_copy (const WfRequest *self)
{
  WfRequest *copy = g_memdup2 (self, sizeof *self);

  copy->avoid = (WfTexts) g_strdupv ((GStrv) self->avoid);
  copy->allow = (WfTexts) g_strdupv ((GStrv) self->allow);
  return copy;
}

void
wf_request_free (WfRequest *self)
{
  g_strfreev ((GStrv) self->avoid);
  g_strfreev ((GStrv) self->allow);
  g_free (self);
}

static gboolean
texts_equal (WfTexts a, WfTexts b)
{
  static const char *const none[] = { NULL };

  return g_strv_equal (a != NULL ? a : none, b != NULL ? b : none);
}

gboolean
wf_request_equal (const WfRequest *a, const WfRequest *b)
{
  return a->by == b->by && a->step_free == b->step_free && texts_equal (a->avoid, b->avoid) &&
         texts_equal (a->allow, b->allow) && a->allow_every_tag == b->allow_every_tag &&
         a->ignore_oneway == b->ignore_oneway && a->max_settled == b->max_settled;
}

gboolean
wf_request_avoids (const WfRequest *self, const WfVenue *venue, const char *tag)
{
  if (self->allow_every_tag || wf_tags_contain (self->allow, tag))
    return FALSE;
  return wf_tags_contain (self->avoid, tag) || wf_tags_contain (wf_venue_get_header (venue)->avoid, tag);
}

const char *
wf_request_find_closing_tag (const WfRequest *self, const WfVenue *venue, WfTexts tags)
{
  for (; tags != NULL && *tags != NULL; tags++) {
    if (wf_request_avoids (self, venue, *tags))
      return *tags;
  }
  return NULL;
}

gboolean
wf_request_admits_link (const WfRequest *self, const WfVenue *venue, const WfLink *link)
{
  return link->from != link->to && (!self->step_free || wf_link_is_step_free (link)) &&
         wf_request_find_closing_tag (self, venue, link->tags) == NULL;
}

gboolean
wf_request_admits_passage (const WfRequest *self, const WfVenue *venue, const WfLink *link, gboolean forward)
{
  return wf_request_admits_direction (self, link, forward) && wf_request_admits_link (self, venue, link);
}

gboolean
wf_request_admits_place (const WfRequest *self, const WfVenue *venue, const WfPlace *place)
{
  return (!self->step_free || place->step_free) &&
         wf_request_find_closing_tag (self, venue, place->tags) == NULL;
}
