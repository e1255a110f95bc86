#include "app/editor/wf-editor.h"

#include <glib/gi18n.h>

#include "app/editor/wf-tool.h"
#include "app/state/wf-crowd-player.h"
#include "app/state/wf-pictures.h"
#include "app/state/wf-route-session.h"
#include "app/state/wf-view.h"
#include "app/system/wf-install.h"
#include "app/system/wf-workers.h"
#include "base/wf-array.h"
#include "base/wf-path.h"
#include "venue/model/wf-floor.h"
#include "venue/model/wf-query.h"

G_DEFINE_FINAL_TYPE (WfEditor, wf_editor, G_TYPE_OBJECT)

typedef enum {
  CHANGED,
  MESSAGE,
  NAME_PLACE,
  CHANGED_NOW,
  COLLECT_TYPING,
  N_SIGNALS,
} Signal;

static guint signals[N_SIGNALS];

/* A signal with its arguments. */
typedef struct {
  Signal signal;
  WfChanged what;
  char *text;
  gboolean undoable;
  WfId place;
  guint series;
} Emission;

static void
emission_free (gpointer data)
{
  g_free (((Emission *) data)->text);
  g_free (data);
}

void
wf_editor_flush (WfEditor *self)
{
  Emission *next = NULL;

  g_object_ref (self);
  while ((next = g_queue_pop_head (&self->queued_signals)) != NULL) {
    if (next->signal == CHANGED)
      g_signal_emit (self, signals[CHANGED], 0, next->what);
    else if (next->signal == MESSAGE)
      g_signal_emit (self, signals[MESSAGE], 0, next->text, next->undoable);
    else if (wf_venue_get_place (self->venue, next->place) != NULL)
      g_signal_emit (self, signals[NAME_PLACE], 0, next->place, next->series);
    emission_free (next);
  }
  g_clear_handle_id (&self->flush_idle, g_source_remove);
  g_object_unref (self);
}

static gboolean
flush_cb (gpointer self)
{
  wf_editor_flush (self);
  return G_SOURCE_REMOVE;
}

/* The priority is above that of events and of painting, so widgets catch up before either. */
static void
queue_signal (WfEditor *self, Emission emission)
{
  Emission *last = g_queue_peek_tail (&self->queued_signals);

  if (emission.signal == CHANGED && last != NULL && last->signal == CHANGED)
    last->what |= emission.what;
  else
    g_queue_push_tail (&self->queued_signals, g_memdup2 (&emission, sizeof emission));
  if (self->flush_idle == 0)
    self->flush_idle = g_idle_add_full (G_PRIORITY_HIGH, flush_cb, self, NULL);
}

void
wf_editor_notify (WfEditor *self, WfChanged what)
{
  if (what & WF_CHANGED_SELECTION)
    self->nudges = wf_editor_new_series ();
  if (what & (WF_CHANGED_SELECTION | WF_CHANGED_VENUE | WF_CHANGED_TOOL))
    self->part = WF_NO_PART;
  if (what & (WF_CHANGED_SELECTION | WF_CHANGED_VENUE | WF_CHANGED_STOPS))
    self->beacon = WF_BOX_EMPTY;
  queue_signal (self, (Emission){ CHANGED, .what = what });
  g_signal_emit (self, signals[CHANGED_NOW], 0, what);
}

static void G_GNUC_PRINTF (3, 0)
    emit_message (WfEditor *self, gboolean undoable, const char *format, va_list args);

static void
emit_message (WfEditor *self, gboolean undoable, const char *format, va_list args)
{
  queue_signal (self, (Emission){ MESSAGE, .text = g_strdup_vprintf (format, args), .undoable = undoable });
}

void
wf_editor_say (WfEditor *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  emit_message (self, FALSE, format, args);
  va_end (args);
}

void
wf_editor_report (WfEditor *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  emit_message (self, TRUE, format, args);
  va_end (args);
}

void
wf_editor_ask_name (WfEditor *self, WfId place, guint series)
{
  queue_signal (self, (Emission){ NAME_PLACE, .place = place, .series = series });
}

WfVenue *
wf_editor_dup_typed_venue (WfEditor *self)
{
  WfVenue *copy = wf_venue_snapshot (self->venue);

  g_signal_emit (self, signals[COLLECT_TYPING], 0, copy);
  return copy;
}

static void
venue_changed_cb (WfEditor *self, const WfChange *changes, guint n_changes)
{
  WfChanged what = WF_CHANGED_VENUE;

  if (self->gazetteer != NULL) {
    g_autoptr (WfVenue) snapshot = wf_document_dup_snapshot (self->document);

    wf_gazetteer_follow (self->gazetteer, snapshot, changes, n_changes);
  }
  for (guint i = 0; i < n_changes; i++) {
    const WfRef ref = changes[i].ref;

    if (ref.type == WF_ITEM_FLOOR)
      what |= WF_CHANGED_BASE_LAYER;
    if (wf_venue_get (self->venue, ref.type, ref.id) != NULL)
      continue;
    if (wf_item_set_remove (self->selection, ref.type, ref.id))
      what |= WF_CHANGED_SELECTION;
    if (wf_ref_equal (self->hover, ref))
      self->hover = WF_NO_REF;
  }
  if (wf_editor_get_floor (self) == NULL) {
    self->floor = wf_venue_get_first_floor (self->venue)->id;
    wf_tool_leave_floor (self->tool);
    wf_view_fit (self);
    what |= WF_CHANGED_FLOOR;
  }
  wf_route_session_update (self->route_session);
  wf_editor_notify (self, what);
}

static void
history_changed_cb (WfEditor *self)
{
  wf_editor_notify (self, WF_CHANGED_HISTORY);
}

static void
wf_editor_finalize (GObject *object)
{
  WfEditor *self = WF_EDITOR (object);

  g_signal_handlers_disconnect_by_data (self->document, self);
  wf_free_on_worker (self->gazetteer, (GDestroyNotify) wf_gazetteer_free);
  wf_tool_free (self->tool);
  wf_crowd_player_free (self->crowd_player);
  wf_route_session_free (self->route_session);
  wf_pictures_free (self->pictures);
  wf_item_set_free (self->selection);
  wf_free_on_worker (self->document, g_object_unref);
  g_free (self->path);
  g_free (self->etag);
  g_free (self->cut_text);
  g_strfreev (self->cut_place_ids);
  g_clear_handle_id (&self->flush_idle, g_source_remove);
  g_queue_clear_full (&self->queued_signals, emission_free);
  G_OBJECT_CLASS (wf_editor_parent_class)->finalize (object);
}

static void
wf_editor_class_init (WfEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wf_editor_finalize;

  signals[CHANGED] = g_signal_new ("changed", WF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[MESSAGE] = g_signal_new ("message", WF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
  signals[NAME_PLACE] = g_signal_new ("name-place", WF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT);
  signals[CHANGED_NOW] = g_signal_new ("changed-now", WF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[COLLECT_TYPING] = g_signal_new ("collect-typing", WF_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
wf_editor_init (WfEditor *self)
{
  self->selection = wf_item_set_new ();
  self->hover = WF_NO_REF;
  self->viewport = (WfViewport){ .zoom = 1, .width_px = 800, .height_px = 600 };
  self->beacon = WF_BOX_EMPTY;
  self->picture_opacity = 1;
}

static WfId
find_ground_floor (const WfVenue *venue)
{
  const WfFloor *ground = wf_venue_get_first_floor (venue);

  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    if (fabs (floor->level) < fabs (ground->level))
      ground = floor;
  }
  return ground->id;
}

WfEditor *
wf_editor_new (const WfVenue *venue, const char *path)
{
  WfEditor *self = g_object_new (WF_TYPE_EDITOR, NULL);

  self->document = wf_document_new (venue);
  self->venue = wf_document_get_venue (self->document);
  self->path = g_strdup (path);
  self->floor = find_ground_floor (venue);
  self->pictures = wf_pictures_new (self);
  self->route_session = wf_route_session_new (self);
  self->crowd_player = wf_crowd_player_new (self);
  self->tool =
      wf_tool_new (wf_venue_count (venue, WF_ITEM_NODE) == 0 ? &wf_trace_tool : &wf_select_tool, self);
  wf_view_fit (self);
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (venue_changed_cb), self);
  g_signal_connect_swapped (self->document, "history-changed", G_CALLBACK (history_changed_cb), self);
  return self;
}

char *
wf_editor_dup_title (WfEditor *self)
{
  const char *name = wf_venue_get_header (self->venue)->name;

  if (self->path != NULL)
    return wf_path_get_stem (self->path);
  return g_strdup (name != NULL ? name : _ ("Untitled"));
}

void
wf_editor_set_file (WfEditor *self, const char *path, const char *etag)
{
  char *new_path = g_strdup (path);
  char *new_etag = g_strdup (etag);

  g_free (self->path);
  g_free (self->etag);
  self->path = new_path;
  self->etag = new_etag;
  wf_editor_notify (self, WF_CHANGED_FILE);
}

const char *
wf_editor_get_nearby_file (WfEditor *self)
{
  const char *path = self->path != NULL ? self->path : wf_editor_get_floor (self)->picture.path;

  return path != NULL && !wf_install_is_sample (path) ? path : NULL;
}

/* Says whether there was a gesture to drop. */
static gboolean
drop_gesture (WfEditor *self)
{
  if (!wf_document_is_editing (self->document))
    return FALSE;
  wf_tool_cancel (self->tool);
  return TRUE;
}

WfVenue *
wf_editor_begin (WfEditor *self, const char *label)
{
  drop_gesture (self);
  return wf_document_begin (self->document, label);
}

guint
wf_editor_new_series (void)
{
  static guint latest;

  return ++latest;
}

static void
step_history (WfEditor *self, void (*step) (WfDocument *document))
{
  if (drop_gesture (self))
    return;

  g_autoptr (GArray) before = wf_venue_list (self->venue, WF_ITEM_FLOOR);

  step (self->document);

  /* A floor that comes back is what the step was about. */
  WF_FOREACH (WfFloor, floor, self->venue, WF_ITEM_FLOOR) {
    if (!wf_ids_contain ((WfIds){ WF_ARRAY_DATA (WfId, before), before->len }, floor->id))
      wf_editor_set_floor (self, floor->id);
  }
  wf_tool_follow_history (self->tool);
}

void
wf_editor_undo (WfEditor *self)
{
  if (wf_tool_has_draft (self->tool))
    wf_tool_key (self->tool, WF_KEY_BACKSPACE);
  else
    step_history (self, wf_document_undo);
}

void
wf_editor_redo (WfEditor *self)
{
  step_history (self, wf_document_redo);
}

void
wf_editor_select (WfEditor *self, WfRef item)
{
  const void *found = wf_venue_get (self->venue, item.type, item.id);
  WfItemSet *selection = wf_item_set_new ();

  if (found != NULL) {
    const WfId floor = wf_item_get_floor (self->venue, item.type, found);

    if (floor != WF_BETWEEN_FLOORS)
      wf_editor_set_floor (self, floor);
    wf_item_set_add (selection, item.type, item.id);
  }
  wf_editor_set_selection (self, selection);
}

void
wf_editor_set_selection (WfEditor *self, WfItemSet *selection)
{
  drop_gesture (self);
  wf_item_set_free (self->selection);
  self->selection = selection;
  wf_editor_notify (self, WF_CHANGED_SELECTION);
}

void
wf_editor_set_hover (WfEditor *self, WfRef item)
{
  if (wf_ref_equal (self->hover, item))
    return;
  self->hover = item;
  wf_editor_notify (self, WF_CHANGED_OVERLAY);
}

const WfFloor *
wf_editor_get_floor (WfEditor *self)
{
  return wf_venue_get_floor (self->venue, self->floor);
}

const WfFloorPicture *
wf_editor_get_shown_picture (WfEditor *self)
{
  return self->stand_in_picture != NULL ? self->stand_in_picture : &wf_editor_get_floor (self)->picture;
}

WfPicture *
wf_editor_peek_picture (WfEditor *self)
{
  return wf_pictures_peek (self->pictures, &wf_editor_get_floor (self)->picture);
}

void
wf_editor_set_floor (WfEditor *self, WfId floor)
{
  const WfId previous = self->floor;

  if (floor == previous)
    return;
  wf_tool_leave_floor (self->tool);
  self->floor = floor;
  self->hover = WF_NO_REF;
  wf_item_set_clear (self->selection);
  wf_view_carry_from (self, previous);
  wf_editor_notify (self, WF_CHANGED_FLOOR | WF_CHANGED_SELECTION);
}

void
wf_editor_set_tool (WfEditor *self, const WfToolOps *ops)
{
  WfTool *previous = self->tool;

  if (previous->ops == ops)
    return;
  wf_tool_cancel (previous);
  self->tool = wf_tool_new (ops, self);
  self->hover = WF_NO_REF;
  if (previous->has_pointer)
    wf_tool_move (self->tool, &previous->pointer);
  wf_tool_free (previous);
  wf_editor_notify (self, WF_CHANGED_TOOL);
}

WfGazetteer *
wf_editor_get_gazetteer (WfEditor *self)
{
  if (self->gazetteer == NULL)
    self->gazetteer = wf_gazetteer_new (self->venue);
  return self->gazetteer;
}
