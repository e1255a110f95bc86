#include "app/tools/wf-place-suggestion.h"

#include <string.h>

#include "base/wf-array.h"
#include "render/map/wf-paint-picture.h"
#include "trace/names/wf-label-meaning.h"
#include "trace/names/wf-labels.h"
#include "venue/model/wf-category-guess.h"

#define MAX_DIGITS 9

const WfLabel *
wf_place_suggestion_find_label (WfEditor *editor, WfPoint at)
{
  const WfFloorPicture *stored = &wf_editor_get_floor (editor)->picture;
  const GArray *labels = wf_pictures_fetch_labels (wf_editor_get_pictures (editor), stored);

  if (labels == NULL)
    return NULL;

  const WfPicture *picture = wf_editor_peek_picture (editor);
  const WfPictureInfo *info = wf_picture_get_info (picture);
  const WfFloorPicture placement = wf_placement_complete (stored, picture);
  const WfPoint upright = wf_point_rotate (wf_point_subtract (at, placement.corner), -placement.rotation_deg);
  const WfPoint point = { upright.x * info->width / placement.width,
                          upright.y * info->height / placement.height };
  const WfLabel *nearest = NULL;

  WF_ARRAY_FOREACH (const WfLabel, label, labels) {
    if (wf_box_distance (label->box, point) <= label->height &&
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
