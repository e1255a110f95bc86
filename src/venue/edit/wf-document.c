#include "venue/edit/wf-document.h"

#include "base/wf-array.h"
#include "venue/edit/wf-area-access.h"
#include "venue/model/wf-drawn-walls.h"
#include "venue/model/wf-venue-private.h"

typedef struct {
  char *label;
  GArray *changes;
  guint state; /* After the step. */
} Step;

struct _WfDocument {
  GObject parent_instance;

  WfVenue *venue;
  WfVenue *snapshot;
  GPtrArray *steps;
  guint n_done;
  guint latest_state;
  guint saved_state;
  guint series;

  Step *open_step;
  GArray *rewound; /* Changes of the open step that were taken back and are yet to be announced. */
};

G_DEFINE_FINAL_TYPE (WfDocument, wf_document, G_TYPE_OBJECT)

enum {
  CHANGED,
  HISTORY_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
change_clear (gpointer data)
{
  WfChange *change = data;

  g_free (change->before);
  g_free (change->after);
}

static GArray *
changes_new (void)
{
  GArray *changes = WF_ARRAY_NEW (WfChange);

  g_array_set_clear_func (changes, change_clear);
  return changes;
}

static void
move_changes (GArray *from, GArray *to)
{
  gsize n = 0;
  g_autofree WfChange *changes = g_array_steal (from, &n);

  g_array_append_vals (to, changes, (guint) n);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  g_array_unref (step->changes);
  g_free (step->label);
  g_free (step);
}

static void
wf_document_finalize (GObject *object)
{
  WfDocument *self = WF_DOCUMENT (object);

  g_clear_pointer (&self->open_step, step_free);
  g_clear_pointer (&self->snapshot, wf_venue_unref);
  g_array_unref (self->rewound);
  g_ptr_array_unref (self->steps);
  wf_venue_unref (self->venue);
  G_OBJECT_CLASS (wf_document_parent_class)->finalize (object);
}

static void
wf_document_class_init (WfDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wf_document_finalize;

  signals[CHANGED] = g_signal_new ("changed", WF_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
  signals[HISTORY_CHANGED] = g_signal_new ("history-changed", WF_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
}

static void
wf_document_init (WfDocument *self)
{
  self->steps = g_ptr_array_new_with_free_func (step_free);
  self->rewound = changes_new ();
}

WfDocument *
wf_document_new (const WfVenue *venue)
{
  WfDocument *self = g_object_new (WF_TYPE_DOCUMENT, NULL);

  self->venue = wf_venue_snapshot (venue);
  return self;
}

const WfVenue *
wf_document_get_venue (WfDocument *self)
{
  return self->venue;
}

WfVenue *
wf_document_dup_snapshot (WfDocument *self)
{
  if (self->snapshot != NULL && !wf_venue_is_same (self->snapshot, self->venue))
    g_clear_pointer (&self->snapshot, wf_venue_unref);
  if (self->snapshot == NULL)
    self->snapshot = wf_venue_snapshot (self->venue);
  return wf_venue_ref (self->snapshot);
}

void
wf_document_set_drawn_walls (WfDocument *self, GPtrArray *walls)
{
  wf_venue_set_drawn_walls (self->venue, walls);
  g_clear_pointer (&self->snapshot, wf_venue_unref);
}

static void
set_item (WfVenue *venue, WfRef ref, const void *item)
{
  if (item != NULL)
    wf_venue_put (venue, ref.type, item);
  else
    wf_venue_remove (venue, ref.type, ref.id);
}

static void
take_back (WfVenue *venue, const GArray *changes)
{
  for (guint i = changes->len; i-- > 0;) {
    const WfChange *change = &g_array_index (changes, WfChange, i);

    set_item (venue, change->ref, change->before);
  }
}

static void
emit_changed (WfDocument *self, const GArray *changes)
{
  if (changes->len > 0)
    g_signal_emit (self, signals[CHANGED], 0, changes->data, changes->len);
}

WfVenue *
wf_document_begin (WfDocument *self, const char *label)
{
  g_return_val_if_fail (self->open_step == NULL, self->venue);

  self->open_step = g_new0 (Step, 1);
  self->open_step->label = g_strdup (label);
  self->open_step->changes = self->venue->journal = changes_new ();
  return self->venue;
}

gboolean
wf_document_is_editing (WfDocument *self)
{
  return self->open_step != NULL;
}

WfVenue *
wf_document_rewind (WfDocument *self)
{
  g_return_val_if_fail (self->open_step != NULL, self->venue);

  self->venue->journal = NULL;
  take_back (self->venue, self->open_step->changes);
  move_changes (self->open_step->changes, self->rewound);
  self->venue->journal = self->open_step->changes;
  return self->venue;
}

static void
announce_step (WfDocument *self, const Step *step)
{
  g_autoptr (GArray) rewound = g_steal_pointer (&self->rewound);
  g_autoptr (GArray) all = WF_ARRAY_NEW (WfChange);

  self->rewound = changes_new ();
  g_array_append_vals (all, rewound->data, rewound->len);
  g_array_append_vals (all, step->changes->data, step->changes->len);
  emit_changed (self, all);
}

void
wf_document_announce (WfDocument *self)
{
  g_return_if_fail (self->open_step != NULL);

  announce_step (self, self->open_step);
}

gboolean
wf_document_commit_series (WfDocument *self, guint series)
{
  g_return_val_if_fail (self->open_step != NULL, FALSE);

  Step *step = g_steal_pointer (&self->open_step);
  const gboolean joins = series != 0 && series == self->series && wf_document_is_modified (self);

  wf_area_access_follow (self->venue, step->changes);
  self->venue->journal = NULL;
  if (step->changes->len == 0) {
    announce_step (self, step);
    step_free (step);
    return FALSE;
  }

  g_ptr_array_set_size (self->steps, (int) self->n_done);
  step->state = ++self->latest_state;
  self->series = series;
  if (joins) {
    Step *previous = self->steps->pdata[self->n_done - 1];

    previous->state = step->state;
    announce_step (self, step);
    move_changes (step->changes, previous->changes);
    step_free (step);
  } else {
    g_ptr_array_add (self->steps, step);
    self->n_done++;
    announce_step (self, step);
  }
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
  return TRUE;
}

gboolean
wf_document_commit (WfDocument *self)
{
  return wf_document_commit_series (self, 0);
}

void
wf_document_abort (WfDocument *self)
{
  wf_document_rewind (self);
  wf_document_commit (self);
}

const char *
wf_document_get_undo_label (WfDocument *self)
{
  return self->n_done > 0 ? ((const Step *) self->steps->pdata[self->n_done - 1])->label : NULL;
}

const char *
wf_document_get_redo_label (WfDocument *self)
{
  return self->n_done < self->steps->len ? ((const Step *) self->steps->pdata[self->n_done])->label : NULL;
}

static void
finish_travel (WfDocument *self, const Step *step)
{
  self->series = 0;
  emit_changed (self, step->changes);
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

void
wf_document_undo (WfDocument *self)
{
  g_return_if_fail (self->open_step == NULL);

  if (self->n_done == 0)
    return;

  const Step *step = self->steps->pdata[--self->n_done];

  take_back (self->venue, step->changes);
  finish_travel (self, step);
}

void
wf_document_redo (WfDocument *self)
{
  g_return_if_fail (self->open_step == NULL);

  if (self->n_done == self->steps->len)
    return;

  const Step *step = self->steps->pdata[self->n_done++];

  WF_ARRAY_FOREACH (WfChange, change, step->changes)
    set_item (self->venue, change->ref, change->after);
  finish_travel (self, step);
}

guint
wf_document_get_state (WfDocument *self)
{
  return self->n_done > 0 ? ((const Step *) self->steps->pdata[self->n_done - 1])->state : 0;
}

void
wf_document_set_saved_state (WfDocument *self, guint state)
{
  self->saved_state = state;
  g_signal_emit (self, signals[HISTORY_CHANGED], 0);
}

gboolean
wf_document_is_modified (WfDocument *self)
{
  return wf_document_get_state (self) != self->saved_state;
}
