#include "check/wf-problem.h"

#include "base/wf-array.h"
#include "base/wf-text.h"
#include "venue/wf-query.h"

static const char *const code_names[WF_N_CODES] = {
  [WF_CODE_NO_ACCESS] = "no-access",
  [WF_CODE_CUT_OFF] = "cut-off",
  [WF_CODE_NO_WAY_OUT] = "no-way-out",
  [WF_CODE_NO_WAY_IN] = "no-way-in",
  [WF_CODE_FLOOR_NOT_CALIBRATED] = "floor-not-calibrated",
  [WF_CODE_FLOOR_NOT_JOINED] = "floor-not-joined",
  [WF_CODE_FLOOR_NOT_ALIGNED] = "floor-not-aligned",
  [WF_CODE_ISLAND] = "island",
  [WF_CODE_NEAR_MISS] = "near-miss",
  [WF_CODE_CROSSING] = "crossing",
  [WF_CODE_DUPLICATE_NODE] = "duplicate-node",
  [WF_CODE_DUPLICATE_LINK] = "duplicate-link",
  [WF_CODE_DUPLICATE_NAME] = "duplicate-name",
  [WF_CODE_FAR_FROM_ACCESS] = "far-from-access",
  [WF_CODE_AREA_NOT_JOINED] = "area-not-joined",
  [WF_CODE_AREA_DIVIDED] = "area-divided",
  [WF_CODE_AREA_BYPASSED] = "area-bypassed",
  [WF_CODE_AREA_TOO_COMPLEX] = "area-too-complex",
  [WF_CODE_NO_STEP_FREE_ROUTE] = "no-step-free-route",
  [WF_CODE_SINGLE_LIFT] = "single-lift",
};

const char *
wf_code_get_name (WfCode code)
{
  return code_names[code];
}

WfSeverity
wf_code_get_severity (WfCode code)
{
  return code <= WF_CODE_NO_WAY_IN ? WF_SEVERITY_ERROR : WF_SEVERITY_WARNING;
}

char *
wf_problem_make_key (const char *code, const char *subject)
{
  return g_strconcat (code, ":", subject, NULL);
}

WfProblem *
wf_problem_new (const char *code, WfSeverity severity, char *key)
{
  WfProblem *self = g_new (WfProblem, 1);

  *self = (WfProblem){
    .code = code,
    .severity = severity,
    .nodes = WF_ARRAY_NEW (WfId),
    .links = WF_ARRAY_NEW (WfId),
    .places = WF_ARRAY_NEW (WfId),
    .areas = WF_ARRAY_NEW (WfId),
    .floor = WF_NO_ID,
    .box = WF_BOX_EMPTY,
    .key = key,
  };
  return self;
}

void
wf_problem_free (WfProblem *self)
{
  g_free (self->message);
  g_array_unref (self->nodes);
  g_array_unref (self->links);
  g_array_unref (self->places);
  g_array_unref (self->areas);
  g_free (self->key);
  g_free (self);
}

static void
frame (WfProblem *self, const WfVenue *venue, WfItemType type, const GArray *ids)
{
  WF_ARRAY_FOREACH (const WfId, id, ids) {
    const void *item = wf_venue_get (venue, type, *id);
    const WfId floor = wf_item_get_floor (venue, type, item);

    if (self->floor == WF_NO_ID)
      self->floor = floor;
    if (self->floor == floor)
      self->box = wf_box_union (self->box, wf_item_get_box (venue, type, item));
  }
}

void
wf_problem_frame_items (WfProblem *self, const WfVenue *venue)
{
  frame (self, venue, WF_ITEM_PLACE, self->places);
  frame (self, venue, WF_ITEM_NODE, self->nodes);
}

/* A mark is stale if its code was checked to the end, and gave no such problem. That spares the marks of a
 * later version, too. */
static gboolean
is_stale (const char *mark, GHashTable *found)
{
  if (g_hash_table_contains (found, mark))
    return FALSE;
  for (WfCode code = 0; code < WF_N_CODES; code++) {
    g_autofree char *prefix = wf_problem_make_key (code_names[code], "");
    g_autofree char *rest = wf_problem_make_key (WF_NOT_LISTED, code_names[code]);

    if (g_str_has_prefix (mark, prefix) || g_str_equal (mark, rest))
      return !g_hash_table_contains (found, rest);
  }
  return FALSE;
}

void
wf_problem_set_intended (const WfProblem *self, const GPtrArray *all, WfVenue *venue, gboolean intended)
{
  g_return_if_fail (self->severity == WF_SEVERITY_WARNING);

  WfHeader header = *wf_venue_get_header (venue);
  g_autoptr (GHashTable) found = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) marks = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < all->len; i++)
    g_hash_table_add (found, ((const WfProblem *) all->pdata[i])->key);
  for (WfTexts mark = header.intended; mark != NULL && *mark != NULL; mark++) {
    if (!g_str_equal (*mark, self->key) && !is_stale (*mark, found))
      g_ptr_array_add (marks, (gpointer) *mark);
  }
  if (intended)
    g_ptr_array_add (marks, self->key);
  g_ptr_array_sort (marks, wf_text_compare_indirect);
  header.intended = marks->len > 0 ? (WfTexts) marks->pdata : NULL;
  wf_venue_put (venue, WF_ITEM_HEADER, &header);
}
