#include "app/wf-pictures.h"

#include <glib/gi18n.h>

#include "app/wf-view.h"

/* The two most recently used are kept whatever their size. */
#define MAX_KEPT_PIXELS 120e6
#define VECTOR_PIXELS 10e6

typedef struct {
  char *path;
  int page;
  WfPicture *picture;
} Load;

typedef struct {
  WfEditor *editor;
  Load load;
  GError *error;
  WfJob *job;
} Entry;

struct WfPictures {
  WfEditor *editor;
  GPtrArray *entries; /* The most recently used first. */
};

static void
load_clear (Load *load)
{
  g_clear_pointer (&load->picture, wf_picture_unref);
  g_free (load->path);
}

static void
load_free (gpointer load)
{
  load_clear (load);
  g_free (load);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  wf_job_close (entry->job);
  g_clear_error (&entry->error);
  load_clear (&entry->load);
  g_free (entry);
}

static gboolean
load_run (gpointer work, WfProgress *progress, GError **error)
{
  Load *load = work;

  load->picture = wf_picture_load (load->path, load->page, progress, error);
  return load->picture != NULL;
}

static void
load_done (gpointer owner, gpointer work, const GError *error)
{
  Entry *entry = owner;
  WfEditor *editor = entry->editor;
  const WfFloorPicture *placement = &wf_editor_get_floor (editor)->picture;

  if (error != NULL)
    entry->error = g_error_copy (error);
  else
    entry->load.picture = wf_picture_ref (((Load *) work)->picture);
  if (editor->fitted && isnan (placement->width + placement->height))
    wf_view_fit (editor);
  wf_editor_notify (editor, WF_CHANGED_BACKDROP);
}

static const WfJobOps load_ops = { load_run, load_done, load_free };

WfPictures *
wf_pictures_new (WfEditor *editor)
{
  WfPictures *self = g_new (WfPictures, 1);

  *self = (WfPictures){ editor, g_ptr_array_new_with_free_func (entry_free) };
  return self;
}

void
wf_pictures_free (WfPictures *self)
{
  g_ptr_array_unref (self->entries);
  g_free (self);
}

static Entry *
find (const WfPictures *self, const char *path, int page)
{
  for (guint i = 0; path != NULL && i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    if (entry->load.page == page && g_str_equal (entry->load.path, path))
      return entry;
  }
  return NULL;
}

static Entry *
find_for_floor (const WfPictures *self, WfId floor)
{
  const WfFloorPicture *placement = &wf_venue_get_floor (self->editor->venue, floor)->picture;

  return find (self, placement->path, placement->page);
}

static void
drop_least_used (WfPictures *self)
{
  double pixels = 0;

  for (guint i = 0; i < self->entries->len; i++) {
    const WfPicture *picture = ((Entry *) self->entries->pdata[i])->load.picture;
    const WfPictureInfo *info = picture != NULL ? wf_picture_get_info (picture) : NULL;

    if (info != NULL)
      pixels += info->vector ? VECTOR_PIXELS : info->width * info->height;
    if (i >= 2 && pixels > MAX_KEPT_PIXELS)
      g_ptr_array_set_size (self->entries, (int) i);
  }
}

static Entry *
add_entry (WfPictures *self, const char *path, int page)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ self->editor, { g_strdup (path), page }, NULL, wf_job_new (&load_ops, entry) };
  g_ptr_array_insert (self->entries, 0, entry);
  drop_least_used (self);
  return entry;
}

WfPicture *
wf_pictures_peek (const WfPictures *self, WfId floor)
{
  const Entry *entry = find_for_floor (self, floor);

  return entry != NULL ? entry->load.picture : NULL;
}

WfPicture *
wf_pictures_fetch (WfPictures *self, WfId floor)
{
  const WfFloorPicture *placement = &wf_venue_get_floor (self->editor->venue, floor)->picture;
  Entry *entry = find_for_floor (self, floor);
  guint index = 0;

  if (placement->path == NULL)
    return NULL;
  if (g_ptr_array_find (self->entries, entry, &index)) {
    g_ptr_array_insert (self->entries, 0, g_ptr_array_steal_index (self->entries, index));
    return entry->load.picture;
  }

  const Load load = { g_strdup (placement->path), placement->page };

  entry = add_entry (self, placement->path, placement->page);
  wf_job_submit (entry->job, g_memdup2 (&load, sizeof load));
  wf_busy_watch (self->editor->busy, entry->job, _ ("Loading the picture…"), WF_BUSY_CANCELLABLE);
  return NULL;
}

const GError *
wf_pictures_get_error (const WfPictures *self, WfId floor)
{
  const Entry *entry = find_for_floor (self, floor);

  return entry != NULL ? entry->error : NULL;
}

void
wf_pictures_add (WfPictures *self, const char *path, int page, WfPicture *picture)
{
  g_ptr_array_remove (self->entries, find (self, path, page));
  add_entry (self, path, page)->load.picture = wf_picture_ref (picture);
  wf_editor_notify (self->editor, WF_CHANGED_BACKDROP);
}
