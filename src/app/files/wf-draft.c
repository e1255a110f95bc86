#include "app/files/wf-draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/wf-file.h"
#include "venue/file/wf-venue-file.h"

#define VENUE_NAME "draft" WF_VENUE_SUFFIX
#define INFO_NAME "about.ini"
#define GROUP "Draft"

struct WfDraft {
  GMutex mutex;
  char *folder;
  char *venue_path;
  char *info_path;
  int lock; /* -1 until the folder is ours. */
  gboolean discarded;
  WfDraftInfo info;
};

void
wf_draft_info_clear (WfDraftInfo *self)
{
  g_free (self->title);
  g_free (self->path);
  g_free (self->etag);
}

static char *
get_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "wayfinder", "drafts", NULL);
}

static WfDraft *
draft_new (const char *name)
{
  g_autofree char *drafts = get_drafts_folder ();
  WfDraft *self = g_atomic_rc_box_new0 (WfDraft);

  g_mutex_init (&self->mutex);
  self->folder = g_build_filename (drafts, name, NULL);
  self->venue_path = g_build_filename (self->folder, VENUE_NAME, NULL);
  self->info_path = g_build_filename (self->folder, INFO_NAME, NULL);
  self->lock = -1;
  return self;
}

WfDraft *
wf_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_new (name);
}

WfDraft *
wf_draft_ref (WfDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_unlink (path);
  }
  g_rmdir (folder);
}

static void
draft_clear (gpointer data)
{
  WfDraft *self = data;

  if (self->lock >= 0 && self->discarded)
    remove_folder (self->folder);
  if (self->lock >= 0)
    close (self->lock);
  wf_draft_info_clear (&self->info);
  g_free (self->info_path);
  g_free (self->venue_path);
  g_free (self->folder);
  g_mutex_clear (&self->mutex);
}

void
wf_draft_unref (WfDraft *self)
{
  g_atomic_rc_box_release_full (self, draft_clear);
}

/* On a file system without locks it succeeds anyway, since an unlocked draft is better than none. */
static gboolean
take_lock (WfDraft *self)
{
  self->lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close (self->lock);
    self->lock = -1;
  }
  return self->lock >= 0;
}

static void
read_info (WfDraft *self, const GStatBuf *venue_status)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_load_from_file (file, self->info_path, G_KEY_FILE_NONE, NULL);

  g_autofree char *uri = g_key_file_get_string (file, GROUP, "File", NULL);

  self->info = (WfDraftInfo){
    .title = g_key_file_get_string (file, GROUP, "Title", NULL),
    .path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL,
    .etag = g_key_file_get_string (file, GROUP, "Stamp", NULL),
    .written = venue_status->st_mtime,
  };
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const gint64 later = (*(WfDraft *const *) b)->info.written - (*(WfDraft *const *) a)->info.written;

  return (later > 0) - (later < 0);
}

GPtrArray *
wf_draft_claim_abandoned (void)
{
  g_autofree char *folder = get_drafts_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) wf_draft_unref);
  const char *name = NULL;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL) {
    g_autoptr (WfDraft) draft = draft_new (name);
    GStatBuf status;

    /* The venue is looked for before locking, so as not to take a folder that another program has just made
     * and is about to lock. */
    if (g_stat (draft->venue_path, &status) == 0 && take_lock (draft)) {
      read_info (draft, &status);
      g_ptr_array_add (drafts, g_steal_pointer (&draft));
    }
  }
  g_ptr_array_sort (drafts, compare_newest_first);
  return drafts;
}

const WfDraftInfo *
wf_draft_get_info (const WfDraft *self)
{
  return &self->info;
}

WfVenue *
wf_draft_read (WfDraft *self, WfProgress *progress, GError **error)
{
  return wf_venue_load (self->venue_path, NULL, progress, error);
}

static gboolean
make_folder (WfDraft *self, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (g_mkdir_with_parents (self->folder, 0700) == 0 && (self->lock >= 0 || take_lock (self)))
    return TRUE;

  const int code = errno;
  g_autofree char *name = g_filename_display_name (self->folder);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return FALSE;
}

static GBytes *
write_info (const WfDraftInfo *info)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *uri = info->path != NULL ? g_filename_to_uri (info->path, NULL, NULL) : NULL;
  gsize length = 0;

  g_key_file_set_string (file, GROUP, "Title", info->title);
  if (uri != NULL)
    g_key_file_set_string (file, GROUP, "File", uri);
  if (info->etag != NULL)
    g_key_file_set_string (file, GROUP, "Stamp", info->etag);

  char *text = g_key_file_to_data (file, &length, NULL);

  return g_bytes_new_take (text, length);
}

gboolean
wf_draft_write (WfDraft *self, const WfVenue *venue, const WfDraftInfo *info, GError **error)
{
  g_autoptr (GBytes) about = write_info (info);
  g_autoptr (GBytes) content = wf_venue_write (venue, NULL);

  if (!make_folder (self, error) || !wf_file_save (self->info_path, about, error))
    return FALSE;

  g_autoptr (WfStagedFile) staged = wf_file_stage (self->venue_path, content, error);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return staged != NULL && (self->discarded || wf_staged_file_commit (staged, error));
}

void
wf_draft_discard (WfDraft *self)
{
  g_mutex_lock (&self->mutex);
  self->discarded = TRUE;
  g_unlink (self->venue_path);
  g_mutex_unlock (&self->mutex);
}
