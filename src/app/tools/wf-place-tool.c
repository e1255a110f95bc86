#include "app/tools/wf-place-tool.h"

#include <glib/gi18n.h>

#include "app/editor/wf-pick.h"
#include "app/tools/wf-entrance-tool.h"
#include "app/tools/wf-place-suggestion.h"
#include "base/wf-array.h"
#include "venue/edit/wf-edit.h"
#include "venue/edit/wf-tie.h"

typedef struct {
  WfTool tool;
  GArray *added; /* The WfIds of the places that it has added, or NULL. */
  char *hint;
} PlaceTool;

/* The latest one that has not been undone or deleted since. */
static const WfPlace *
find_last_place (const PlaceTool *self)
{
  const WfPlace *last = NULL;

  for (guint i = self->added != NULL ? self->added->len : 0; last == NULL && i-- > 0;)
    last = wf_venue_get_place (wf_editor_get_venue (self->tool.editor), g_array_index (self->added, WfId, i));
  return last;
}

static const WfPlace *
get_selected_place (const WfTool *self)
{
  return wf_venue_get_place (wf_editor_get_venue (self->editor),
                             wf_item_set_get_only (wf_editor_get_selected (self->editor), WF_ITEM_PLACE));
}

static gboolean
picks_entrance (const WfTool *self)
{
  return self->pointer.shift && get_selected_place (self) != NULL;
}

static void
move (WfTool *self)
{
  const WfRef under =
      self->has_pointer && !picks_entrance (self) ? wf_pick (self->editor, self->pointer.at) : WF_NO_REF;

  wf_selection_set_hover (wf_editor_get_selection (self->editor),
                          under.type == WF_ITEM_PLACE ? under : WF_NO_REF);

  /* This begins to read the labels, so that they may be ready for the click. */
  wf_picture_reading_fetch_labels (wf_editor_get_reading (self->editor));
}

static WfId
add_place (PlaceTool *self, guint series)
{
  WfEditor *editor = self->tool.editor;
  const WfPoint at = self->tool.pointer.at;
  g_auto (WfPlaceSuggestion) suggestion = { NULL };

  wf_place_suggestion_init (&suggestion, editor, at, find_last_place (self));

  g_autoptr (GArray) outline = wf_place_suggestion_dup_outline (editor, at);
  const WfSnap snap = wf_pick_snap (editor, at, WF_NO_ID);
  WfVenue *venue = wf_editor_begin (editor, _ ("Add Place"));
  WfPlace place = wf_default_place;

  place.name = suggestion.name != NULL ? suggestion.name : _ (WF_NEW_PLACE_NAME);
  place.code = suggestion.code;
  place.outline = wf_ring_from_array (outline);
  place.category = suggestion.category;
  place.floor = wf_editor_get_floor_id (editor);

  /* A click on a path puts the place exactly on it. If it were a pixel aside, directions would begin with a
   * turn on to the path. */
  place.at = wf_edit_position (snap.on.id != WF_NO_ID ? snap.at : at);

  const WfId id = wf_venue_put (venue, WF_ITEM_PLACE, &place);

  if (snap.on.id != WF_NO_ID)
    wf_edit_tie_place_on_path (venue, id, wf_pick_get_radius (editor));
  else
    wf_edit_tie_place (venue, id, wf_pick_get_radius (editor));
  wf_document_commit_series (wf_editor_get_document (editor), series);
  if (self->added == NULL)
    self->added = WF_ARRAY_NEW (WfId);
  g_array_append_val (self->added, id);
  return id;
}

static void
tell_why_labels_are_unread (WfEditor *editor)
{
  g_autoptr (GError) error = wf_picture_reading_steal_labels_error (wf_editor_get_reading (editor));

  if (error != NULL)
    wf_editor_say (editor, "%s", error->message);
}

static void
click (WfTool *self)
{
  WfEditor *editor = self->editor;
  const WfRef under = wf_pick (editor, self->pointer.at);

  if (picks_entrance (self)) {
    wf_tool_toggle_entrance (self, get_selected_place (self)->id);
    return;
  }

  /* The name that is typed next joins this step. */
  const guint series = under.type == WF_ITEM_PLACE ? 0 : wf_editor_new_series ();
  const WfId place = series != 0 ? add_place ((PlaceTool *) self, series) : under.id;

  wf_editor_select (editor, (WfRef){ WF_ITEM_PLACE, place });
  wf_editor_ask_name (editor, place, series);
  tell_why_labels_are_unread (editor);
}

static WfSnap
find_new_tie (const WfTool *self)
{
  const WfEditor *editor = self->editor;
  WfSnap tie = wf_pick_snap (editor, self->pointer.at, WF_NO_ID);
  WfPlace place = wf_default_place;

  place.floor = wf_editor_get_floor_id (editor);
  place.at = self->pointer.at;
  if (tie.on.id == WF_NO_ID)
    tie.on =
        wf_edit_find_tie_for (wf_editor_get_venue (editor), &place, wf_pick_get_radius (editor), &tie.at);
  return tie;
}

static void
draw (WfTool *self, cairo_t *cr, const WfScene *scene)
{
  if (!self->has_pointer || wf_selection_get_hover (wf_editor_get_selection (self->editor)).id != WF_NO_ID)
    return;
  if (picks_entrance (self)) {
    wf_tool_draw_tie (self, cr, scene, get_selected_place (self)->at);
    return;
  }

  g_autoptr (GArray) outline = wf_place_suggestion_dup_outline (self->editor, self->pointer.at);

  if (outline->len > 0) {
    wf_pen_polygon (cr, &scene->viewport, WF_ARRAY_DATA (WfPoint, outline), outline->len);
    wf_pen_stroke_dashed (cr, WF_COLOUR_HINT, 2, 6, 5);
  }
  wf_snap_draw_tie (find_new_tie (self), cr, scene, self->pointer.at);
  wf_pen_circle (cr, wf_viewport_to_screen (&scene->viewport, self->pointer.at), WF_MARKER_RADIUS_PX - 1);
  wf_pen_stroke_cased (cr, WF_COLOUR_HINT, 1.5);
}

static const char *
hint (WfTool *self)
{
  if (picks_entrance (self))
    return _ ("Click a path to give the selected place an entrance there, or an entrance to remove it");
  if (wf_selection_get_hover (wf_editor_get_selection (self->editor)).type == WF_ITEM_PLACE)
    return _ ("Click to rename this place");

  const WfLabel *label =
      self->has_pointer ? wf_place_suggestion_find_label (self->editor, self->pointer.at) : NULL;
  PlaceTool *tool = (PlaceTool *) self;

  if (label != NULL) {
    g_free (tool->hint);
    tool->hint = g_strdup_printf (_ ("Click to add “%s”"), label->text);
    return tool->hint;
  }
  if (get_selected_place (self) != NULL)
    return _ ("Click to add a place · Shift+click a path gives the selected place another entrance");
  return _ ("Click to add a place, then type its name");
}

static void
clear (WfTool *tool)
{
  PlaceTool *self = (PlaceTool *) tool;

  g_clear_pointer (&self->added, g_array_unref);
  g_free (self->hint);
}

const WfToolOps wf_place_tool = {
  .id = "place",
  .label = N_ ("Place"),
  .description = N_ ("Add Places"),
  .icon_name = "wf-tool-place-symbolic",
  .accel = "p",
  .cursor = "crosshair",
  .size = sizeof (PlaceTool),
  .click = click,
  .move = move,
  .draw = draw,
  .hint = hint,
  .clear = clear,
};
