#include "app/publish/wf-signs-request.h"

#include <glib/gi18n.h>

#include "app/system/wf-workers.h"
#include "base/wf-array.h"
#include "base/wf-error.h"
#include "venue/model/wf-query.h"

gboolean
wf_sign_scope_is_offered (WfSignScope scope, const WfEditor *editor)
{
  if (scope == WF_SIGNS_FOR_SELECTION)
    return wf_item_set_count (wf_editor_get_selected (editor), WF_ITEM_PLACE) > 0;
  return scope == WF_SIGNS_FOR_ALL || wf_venue_count (wf_editor_get_venue (editor), WF_ITEM_FLOOR) > 1;
}

/* A single place is most often selected only because it was the last to be edited. */
WfSignScope
wf_sign_scope_get_default (const WfEditor *editor)
{
  return wf_item_set_count (wf_editor_get_selected (editor), WF_ITEM_PLACE) > 1 ? WF_SIGNS_FOR_SELECTION
                                                                                : WF_SIGNS_FOR_ALL;
}

static GArray *
list_places (const WfEditor *editor, WfSignScope scope)
{
  if (scope == WF_SIGNS_FOR_SELECTION)
    return wf_item_set_list (wf_editor_get_selected (editor), WF_ITEM_PLACE);
  if (scope == WF_SIGNS_FOR_FLOOR)
    return wf_query_list (wf_editor_get_venue (editor), WF_ITEM_PLACE, wf_editor_get_floor_id (editor),
                          WF_BOX_ALL);
  return wf_venue_list (wf_editor_get_venue (editor), WF_ITEM_PLACE);
}

WfSignsRequest *
wf_signs_request_new (WfEditor *editor, WfSignScope scope, const char *url, WfPaper paper, gboolean step_free)
{
  WfSignsRequest *self = g_new (WfSignsRequest, 1);

  *self = (WfSignsRequest){ wf_venue_snapshot (wf_editor_get_venue (editor)),
                            list_places (editor, scope),
                            g_strdup (url),
                            { .step_free = step_free } };
  self->options = (WfSignOptions){
    .request = &self->request,
    .url = self->url,
    .paper = paper,
    .units = wf_editor_get_units (editor),
    .pictures = wf_pictures_dup_by_floor (wf_editor_get_pictures (editor), wf_editor_get_venue (editor)),
  };
  return self;
}

void
wf_signs_request_free (WfSignsRequest *self)
{
  wf_free_on_worker (self->public, (GDestroyNotify) wf_public_free);
  g_hash_table_unref (self->options.pictures);
  g_free (self->url);
  g_array_unref (self->places);
  wf_venue_unref (self->venue);
  g_free (self);
}

gboolean
wf_signs_request_prepare (WfSignsRequest *self, GError **error)
{
  WfId *ids = WF_ARRAY_DATA (WfId, self->places);
  guint n_public = 0;

  if (self->places->len == 0)
    return wf_fail (error, WF_ERROR_NOT_FOUND, _ ("There are no places here. Add some with the Place tool"));

  self->options.public = self->public = wf_public_new (self->venue, &self->request, error);
  if (self->public == NULL)
    return FALSE;
  for (guint i = 0; i < self->places->len; i++) {
    if (wf_public_has (self->public, WF_ITEM_PLACE, ids[i]))
      ids[n_public++] = ids[i];
  }

  /* If none is public they are all kept, so that making the signs fails with the reason. */
  self->options.places = (WfIds){ ids, n_public > 0 ? n_public : self->places->len };
  self->n_closed = self->places->len - n_public;
  return TRUE;
}
