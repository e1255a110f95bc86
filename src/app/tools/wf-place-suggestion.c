#include "app/tools/wf-place-suggestion.h"

#include <string.h>

#include "base/wf-array.h"
#include "trace/conflate/wf-conflate-plan.h"
#include "trace/names/wf-label-meaning.h"
#include "venue/model/wf-category-guess.h"
#include "venue/model/wf-query.h"

#define MAX_DIGITS 9

static WfPictureTransform
get_transform (const WfEditor *editor)
{
  return wf_picture_transform_make (&wf_editor_get_floor (editor)->picture,
                                    wf_picture_get_info (wf_editor_peek_picture (editor)));
}

/* The room of the plan at that point of the floor, unless it is a hall or has its place already. */
static const WfPlanRoom *
find_free_room (const WfEditor *editor, WfPoint at)
{
  const WfPlan *plan = wf_picture_reading_get_plan (wf_editor_get_reading (editor));

  if (plan == NULL ||
      wf_query_room_at (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor), at) != NULL)
    return NULL;

  const WfPictureTransform transform = get_transform (editor);
  const WfPlanRoom *room = wf_plan_room_at (plan, wf_picture_transform_to_picture (&transform, at));

  return room != NULL && !room->is_hall ? room : NULL;
}

GArray *
wf_place_suggestion_dup_outline (const WfEditor *editor, WfPoint at)
{
  const WfPlanRoom *room = find_free_room (editor, at);

  if (room == NULL)
    return WF_ARRAY_NEW (WfPoint);

  const WfPictureTransform transform = get_transform (editor);

  return wf_conflate_dup_outline (room, &transform);
}

const WfLabel *
wf_place_suggestion_find_label (WfEditor *editor, WfPoint at)
{
  const GArray *labels = wf_picture_reading_fetch_labels (wf_editor_get_reading (editor));

  if (labels == NULL)
    return NULL;

  const WfPictureTransform transform = get_transform (editor);
  const WfPoint point = wf_picture_transform_to_picture (&transform, at);
  const WfPlanRoom *room = find_free_room (editor, at);
  const WfLabel *nearest = NULL;

  WF_ARRAY_FOREACH (const WfLabel, label, labels) {
    if ((wf_box_distance (label->box, point) <= label->height ||
         (room != NULL && wf_plan_room_at (wf_picture_reading_get_plan (wf_editor_get_reading (editor)),
                                           label->at) == room)) &&
        (nearest == NULL || wf_point_distance (label->at, point) < wf_point_distance (nearest->at, point)))
      nearest = label;
  }
  return nearest;
}

/* "R102" after "R101" and "L2-10" after "L2-09", passing over names that the floor has. NULL if @name has no
 * number in its last word, as in "24 Hour Shop". */
static char *
make_next_name (const WfVenue *venue, WfId floor, const char *name)
{
  const char *end = name + strlen (name);

  while (end > name && !g_ascii_isdigit (end[-1]) && end[-1] != ' ')
    end--;

  const char *start = end;

  while (start > name && g_ascii_isdigit (start[-1]))
    start--;
  if (start == end || end - start > MAX_DIGITS)
    return NULL;

  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  guint64 number = g_ascii_strtoull (start, NULL, 10);
  char *next = NULL;

  WF_FOREACH (WfPlace, place, venue, WF_ITEM_PLACE) {
    if (place->floor == floor)
      g_hash_table_add (taken, (gpointer) place->name);
  }
  do {
    g_free (next);
    next = g_strdup_printf ("%.*s%0*" G_GUINT64_FORMAT "%s", (int) (start - name), name, (int) (end - start),
                            ++number, end);
  } while (g_hash_table_contains (taken, next));
  return next;
}

void
wf_place_suggestion_init (WfPlaceSuggestion *self, WfEditor *editor, WfPoint at, const WfPlace *last)
{
  const WfLabel *label = wf_place_suggestion_find_label (editor, at);

  *self = (WfPlaceSuggestion){ NULL };
  if (label != NULL) {
    g_auto (WfLabelMeaning) meaning = { NULL };

    wf_label_meaning_init (&meaning, label->text);
    *self = (WfPlaceSuggestion){ g_steal_pointer (&meaning.name), g_steal_pointer (&meaning.code),
                                 meaning.category };
  } else if (last != NULL) {
    self->name = make_next_name (wf_editor_get_venue (editor), wf_editor_get_floor_id (editor), last->name);

    /* A category that only came from the last name goes with that name, or "Library" after "Toilets" would be
     * a toilet. */
    if (self->name != NULL || g_strcmp0 (last->category, wf_category_guess (last->name)) != 0)
      self->category = last->category;
  }
}

void
wf_place_suggestion_clear (WfPlaceSuggestion *self)
{
  g_free (self->name);
  g_free (self->code);
}
