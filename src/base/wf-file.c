#include "base/wf-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/wf-error.h"
#include "base/wf-path.h"

#define READ_CHUNK_SIZE 65536

struct WfStagedFile {
  char *path;      /* As the caller spelt it, for messages. */
  char *target;    /* With links followed. */
  char *temporary; /* NULL once committed, and for a device or a pipe. */
};

static gboolean
fail_with_errno (GError **error, int code, const char *path, const char *doing)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s: %s", name, doing, g_strerror (code));
  return FALSE;
}

static gboolean
fail_to_write (GError **error, int code, const char *path)
{
  return fail_with_errno (error, code, path, _ ("cannot be written"));
}

/* Returns an errno value, EFBIG beyond @max_size. A pipe has no size to check first. */
static int
read_all (int fd, gsize max_size, GString **content)
{
  struct stat status;

  if (fstat (fd, &status) != 0)
    return errno;
  if ((guint64) status.st_size > max_size)
    return EFBIG;

  GString *out = *content = g_string_sized_new ((gsize) status.st_size + 1);

  for (;;) {
    char chunk[READ_CHUNK_SIZE];
    const ssize_t n = read (fd, chunk, sizeof chunk);

    if (n == 0)
      return 0;
    if (n < 0 && errno != EINTR)
      return errno;
    if (n > 0 && g_string_append_len (out, chunk, n)->len > max_size)
      return EFBIG;
  }
}

GBytes *
wf_file_read (const char *path, gsize max_size, GError **error)
{
  g_autoptr (GString) content = NULL;
  const int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  const int failure = fd < 0 ? errno : read_all (fd, max_size, &content);

  if (fd >= 0)
    close (fd);
  if (failure == 0)
    return g_string_free_to_bytes (g_steal_pointer (&content));

  if (failure == EFBIG) {
    g_autofree char *name = g_filename_display_name (path);
    g_autofree char *limit = g_format_size_full (max_size, G_FORMAT_SIZE_IEC_UNITS);

    wf_fail (error, WF_ERROR_TOO_LARGE, _ ("%s: the file is larger than the limit of %s"), name, limit);
  } else {
    fail_with_errno (error, failure, path, _ ("cannot be read"));
  }
  return NULL;
}

/* Writes and closes. Returns an errno value. */
static int
write_all (int fd, GBytes *content, gboolean durable)
{
  gsize left = 0;
  const char *data = g_bytes_get_data (content, &left);
  int failure = 0;

  while (left > 0 && failure == 0) {
    const ssize_t n = write (fd, data, left);

    if (n >= 0) {
      data += n;
      left -= (gsize) n;
    } else if (errno != EINTR) {
      failure = errno;
    }
  }
  if (failure == 0 && durable && fsync (fd) != 0 && errno != EINVAL)
    failure = errno;
  if (close (fd) != 0 && failure == 0)
    failure = errno;
  return failure;
}

/* Only root may give a file away, and some file systems have no modes, so failure here is not an error. */
static void
copy_ownership (int fd, const struct stat *old)
{
  if (fchown (fd, old->st_uid, old->st_gid) != 0 && fchown (fd, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The saved file gets a new group");
  if (fchmod (fd, old->st_mode & 07777) != 0)
    g_debug ("The saved file gets a new mode");
}

static gboolean
write_temporary (WfStagedFile *self, const struct stat *old, GBytes *content, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->target);
  g_autofree char *temporary = g_build_filename (folder, ".wayfinder-XXXXXX", NULL);
  const int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);

  if (fd < 0 && errno == EACCES)
    return fail_with_errno (error, EACCES, self->path, _ ("its folder is read-only"));
  if (fd < 0)
    return fail_to_write (error, errno, self->path);
  self->temporary = g_steal_pointer (&temporary);
  if (old != NULL)
    copy_ownership (fd, old);

  const int failure = write_all (fd, content, TRUE);

  return failure == 0 || fail_to_write (error, failure, self->path);
}

static gboolean
write_in_place (const char *path, GBytes *content, GError **error)
{
  const int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  const int failure = fd < 0 ? errno : write_all (fd, content, FALSE);

  return failure == 0 || fail_to_write (error, failure, path);
}

static gboolean
stage (WfStagedFile *self, GBytes *content, GError **error)
{
  struct stat old;

  if (stat (self->path, &old) != 0)
    return errno == ENOENT ? write_temporary (self, NULL, content, error)
                           : fail_to_write (error, errno, self->path);
  if (!S_ISREG (old.st_mode))
    return write_in_place (self->path, content, error);

  /* A rename would replace a read-only file, and access() lets root do anything. */
  if ((old.st_mode & 0222) == 0 || access (self->path, W_OK) != 0)
    return fail_with_errno (error, EACCES, self->path, _ ("the file is read-only"));
  return write_temporary (self, &old, content, error);
}

WfStagedFile *
wf_file_stage (const char *path, GBytes *content, GError **error)
{
  g_autoptr (WfStagedFile) self = g_new0 (WfStagedFile, 1);

  self->path = g_strdup (path);
  self->target = wf_path_resolve (path);
  return stage (self, content, error) ? g_steal_pointer (&self) : NULL;
}

/* Makes the rename itself outlast a power cut. */
static void
sync_folder_of (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0) {
    fsync (fd);
    close (fd);
  }
}

gboolean
wf_staged_file_commit (WfStagedFile *self, GError **error)
{
  if (self->temporary == NULL)
    return TRUE;
  if (g_rename (self->temporary, self->target) != 0)
    return fail_to_write (error, errno, self->path);
  g_clear_pointer (&self->temporary, g_free);
  sync_folder_of (self->target);
  return TRUE;
}

void
wf_staged_file_free (WfStagedFile *self)
{
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->target);
  g_free (self->path);
  g_free (self);
}

gboolean
wf_file_save (const char *path, GBytes *content, GError **error)
{
  g_autoptr (WfStagedFile) staged = wf_file_stage (path, content, error);

  return staged != NULL && wf_staged_file_commit (staged, error);
}
