#include "app/state/wf-pictures.h"

#include <glib/gi18n.h>

#include "app/state/wf-picture-load.h"
#include "app/system/wf-job.h"
#include "app/system/wf-signal.h"
#include "trace/conflate/wf-plan-walls.h"

/* The two latest pictures, a floor's and the one below, are kept whatever their size. Others are kept up to
 * this many pixels in all. */
#define ALWAYS_KEPT 2
#define MAX_KEPT_PIXELS 120e6
#define VECTOR_PIXELS 10e6

/* A plan takes about as much memory as its picture, up to that of so many pixels. */
#define MAX_PLAN_PIXELS 7e6

typedef struct {
  WfPictures *cache;
  WfPictureLoad *load;
  GError *error;
  WfJob *job;
  WfPictureReading *reading; /* NULL until it has loaded. */
} Entry;

struct _WfPictures {
  GObject parent_instance;

  GPtrArray *entries; /* The most recently used first. */
};

G_DEFINE_FINAL_TYPE (WfPictures, wf_pictures, G_TYPE_OBJECT)

enum {
  CHANGED,
  LOADED,
  READ,
  JOB_STARTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  wf_job_close (entry->job);
  g_clear_pointer (&entry->reading, wf_picture_reading_free);
  g_clear_error (&entry->error);
  wf_picture_load_free (entry->load);
  g_free (entry);
}

static void
read_cb (gpointer self)
{
  g_signal_emit (self, signals[READ], 0);
}

static void
set_picture (Entry *entry, WfPicture *picture)
{
  entry->load->picture = wf_picture_ref (picture);
  entry->reading = wf_picture_reading_new (picture, read_cb, entry->cache);
}

static void
load_done (gpointer owner, gpointer work, const GError *error)
{
  Entry *entry = owner;
  WfPictures *self = entry->cache;

  if (error != NULL)
    entry->error = g_error_copy (error);
  else
    set_picture (entry, ((WfPictureLoad *) work)->picture);
  g_signal_emit (self, signals[LOADED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

static const WfJobOps load_ops = { wf_picture_load_run, load_done, wf_picture_load_free };

static void
wf_pictures_finalize (GObject *object)
{
  WfPictures *self = WF_PICTURES (object);

  g_ptr_array_unref (self->entries);
  G_OBJECT_CLASS (wf_pictures_parent_class)->finalize (object);
}

static void
wf_pictures_class_init (WfPicturesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wf_pictures_finalize;
  signals[CHANGED] = WF_SIGNAL_NEW (klass, "changed", 0);
  signals[LOADED] = WF_SIGNAL_NEW (klass, "loaded", 0);
  signals[READ] = WF_SIGNAL_NEW (klass, "read", 0);
  signals[JOB_STARTED] = WF_SIGNAL_NEW (klass, "job-started", 2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void
wf_pictures_init (WfPictures *self)
{
  self->entries = g_ptr_array_new_with_free_func (entry_free);
}

WfPictures *
wf_pictures_new (void)
{
  return g_object_new (WF_TYPE_PICTURES, NULL);
}

static Entry *
find (const WfPictures *self, const WfFloorPicture *placement)
{
  for (guint i = 0; placement->path != NULL && i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (entry->load->page == placement->page && g_str_equal (entry->load->path, placement->path))
      return entry;
  }
  return NULL;
}

static void
drop_least_used (WfPictures *self)
{
  double pixels = 0;

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = self->entries->pdata[i];
    const WfPictureInfo *info =
        entry->load->picture != NULL ? wf_picture_get_info (entry->load->picture) : NULL;
    const double own = info == NULL ? 0 : info->vector ? VECTOR_PIXELS : info->width * info->height;

    pixels += own + (wf_picture_reading_get_plan (entry->reading) != NULL ? MIN (own, MAX_PLAN_PIXELS) : 0);
    if (i >= ALWAYS_KEPT && pixels > MAX_KEPT_PIXELS)
      g_ptr_array_set_size (self->entries, (int) i);
  }
}

static Entry *
add_entry (WfPictures *self, const WfFloorPicture *placement)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ self, wf_picture_load_new (placement->path, placement->page), NULL,
                    wf_job_new (&load_ops, entry) };
  g_ptr_array_insert (self->entries, 0, entry);
  drop_least_used (self);
  return entry;
}

WfPicture *
wf_pictures_peek (const WfPictures *self, const WfFloorPicture *placement)
{
  const Entry *entry = find (self, placement);

  return entry != NULL ? entry->load->picture : NULL;
}

WfPicture *
wf_pictures_fetch (WfPictures *self, const WfFloorPicture *placement)
{
  Entry *entry = find (self, placement);
  guint index = 0;

  if (placement->path == NULL)
    return NULL;
  if (g_ptr_array_find (self->entries, entry, &index)) {
    g_ptr_array_insert (self->entries, 0, g_ptr_array_steal_index (self->entries, index));
    return entry->load->picture;
  }

  entry = add_entry (self, placement);
  wf_job_submit (entry->job, wf_picture_load_new (placement->path, placement->page));
  g_signal_emit (self, signals[JOB_STARTED], 0, entry->job, _ ("Loading the picture…"));
  return NULL;
}

WfPictureReading *
wf_pictures_get_reading (const WfPictures *self, const WfFloorPicture *placement)
{
  const Entry *entry = find (self, placement);

  return entry != NULL ? entry->reading : NULL;
}

GPtrArray *
wf_pictures_dup_walls (const WfPictures *self)
{
  GPtrArray *walls = wf_plan_walls_new ();

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = self->entries->pdata[i];
    const WfPlan *plan = wf_picture_reading_get_plan (entry->reading);

    if (plan != NULL)
      wf_plan_walls_add (walls, plan, entry->load->path, entry->load->page);
  }
  return walls;
}

const GError *
wf_pictures_get_error (const WfPictures *self, const WfFloorPicture *placement)
{
  const Entry *entry = find (self, placement);

  return entry != NULL ? entry->error : NULL;
}

void
wf_pictures_add (WfPictures *self, const WfFloorPicture *placement, WfPicture *picture)
{
  g_ptr_array_remove (self->entries, find (self, placement));
  set_picture (add_entry (self, placement), picture);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
wf_pictures_forget (WfPictures *self, const WfFloorPicture *placement)
{
  if (g_ptr_array_remove (self->entries, find (self, placement)))
    g_signal_emit (self, signals[CHANGED], 0);
}

GHashTable *
wf_pictures_dup_by_floor (const WfPictures *self, const WfVenue *venue)
{
  GHashTable *pictures = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wf_picture_unref);

  WF_FOREACH (WfFloor, floor, venue, WF_ITEM_FLOOR) {
    WfPicture *loaded = wf_pictures_peek (self, &floor->picture);

    if (loaded != NULL)
      g_hash_table_insert (pictures, GINT_TO_POINTER (floor->id), wf_picture_ref (loaded));
  }
  return pictures;
}
