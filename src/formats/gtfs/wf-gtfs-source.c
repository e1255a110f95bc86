#include "formats/gtfs/wf-gtfs-source.h"

#include <glib/gi18n-lib.h>

#include "base/wf-error.h"
#include "base/wf-file.h"
#include "formats/context/wf-file-set.h"
#include "formats/io/wf-zip.h"

const char *const wf_gtfs_file_names[WF_GTFS_N_FILES + 1] = {
  WF_GTFS_STOPS_FILE, WF_GTFS_PATHWAYS_FILE, WF_GTFS_LEVELS_FILE,
  "attributions.txt", "feed_info.txt",       "agency.txt",
};

/* Any other text file beside a feed may be a list of places. */
static const char *const unread_file_names[] = {
  "areas.txt",          "calendar.txt",
  "calendar_dates.txt", "fare_attributes.txt",
  "fare_rules.txt",     "frequencies.txt",
  "routes.txt",         "shapes.txt",
  "stop_areas.txt",     "stop_times.txt",
  "transfers.txt",      "translations.txt",
  "trips.txt",          NULL,
};

static gboolean
folder_has (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static char *
find_folder (const char *path)
{
  if (path != NULL && g_file_test (path, G_FILE_TEST_IS_DIR))
    return g_canonicalize_filename (path, NULL);
  if (path == NULL || !g_str_has_suffix (path, ".txt"))
    return NULL;

  g_autofree char *absolute = g_canonicalize_filename (path, NULL);

  return g_path_get_dirname (absolute);
}

gboolean
wf_gtfs_source_recognise (const char *path, GBytes *bytes)
{
  const gboolean zipped = wf_zip_has_signature (bytes);
  g_autofree char *folder =
      zipped ? wf_zip_find_folder (bytes, WF_GTFS_STOPS_FILE, NULL) : find_folder (path);

  if (zipped || folder == NULL)
    return folder != NULL;

  g_autofree char *name = g_path_get_basename (path);

  return folder_has (folder, WF_GTFS_STOPS_FILE) &&
         (g_file_test (path, G_FILE_TEST_IS_DIR) || g_strv_contains (wf_gtfs_file_names, name) ||
          g_strv_contains (unread_file_names, name));
}

gboolean
wf_gtfs_source_protect (const char *folder, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);

  return !folder_has (folder, "stop_times.txt") || !folder_has (folder, WF_GTFS_STOPS_FILE) ||
         wf_fail (error, WF_ERROR_INVALID,
                  _ ("%s: this folder holds a whole feed, which would lose its stops; choose another"), name);
}

static gboolean
load_zip (WfGtfsSource *self, GBytes *zip, WfProgress *progress, GError **error)
{
  g_autofree char *folder = wf_zip_find_folder (zip, WF_GTFS_STOPS_FILE, error);

  return folder != NULL &&
         wf_zip_extract (zip, folder, wf_gtfs_file_names, self->files, WF_IMPORT_MAX_BYTES, progress, error);
}

static gboolean
load_folder (WfGtfsSource *self, const char *given_path, GError **error)
{
  gsize room = WF_IMPORT_MAX_BYTES;

  self->folder = find_folder (given_path);
  if (self->folder == NULL)
    return wf_fail (error, WF_ERROR_INVALID,
                    _ ("a GTFS feed is a zip archive or a folder, and this is neither"));
  for (WfGtfsFile file = 0; file < WF_GTFS_N_FILES; file++) {
    g_autofree char *path = g_build_filename (self->folder, wf_gtfs_file_names[file], NULL);

    if (!folder_has (self->folder, wf_gtfs_file_names[file]))
      continue;
    self->files[file] = wf_file_read (path, room, error);
    if (self->files[file] == NULL)
      return FALSE;
    room -= g_bytes_get_size (self->files[file]);
  }
  return self->files[WF_GTFS_FILE_STOPS] != NULL ||
         wf_fail (error, WF_ERROR_NOT_FOUND, _ ("the folder holds no %s"), WF_GTFS_STOPS_FILE);
}

static gboolean
decode_files (WfGtfsSource *self, const WfImportOptions *options, GError **error)
{
  WfFileSet set = { options };

  for (WfGtfsFile file = 0; file < WF_GTFS_N_FILES; file++) {
    g_autoptr (GBytes) bytes = g_steal_pointer (&self->files[file]);
    g_autofree char *path =
        self->folder != NULL ? g_build_filename (self->folder, wf_gtfs_file_names[file], NULL) : NULL;

    if (bytes != NULL && (self->files[file] = wf_file_set_decode (&set, path, bytes, error)) == NULL) {
      wf_error_name_file (error, wf_gtfs_file_names[file]);
      return FALSE;
    }
  }
  for (const char *const *name = unread_file_names; self->folder != NULL && *name != NULL; name++) {
    g_autofree char *path = g_build_filename (self->folder, *name, NULL);

    wf_file_set_record (&set, path);
  }
  return TRUE;
}

gboolean
wf_gtfs_source_load (WfGtfsSource *self, const char *path, GBytes *bytes, const WfImportOptions *options,
                     WfProgress *progress, GError **error)
{
  if (wf_zip_has_signature (bytes) ? !load_zip (self, bytes, progress, error)
                                   : !load_folder (self, path, error))
    return FALSE;
  if (!decode_files (self, options, error))
    return FALSE;
  return self->files[WF_GTFS_FILE_PATHWAYS] != NULL ||
         wf_fail (error, WF_ERROR_NOT_FOUND,
                  _ ("the feed has no %s, so it does not describe the inside of any station"),
                  WF_GTFS_PATHWAYS_FILE);
}

void
wf_gtfs_source_clear (WfGtfsSource *self)
{
  for (WfGtfsFile file = 0; file < WF_GTFS_N_FILES; file++)
    g_clear_pointer (&self->files[file], g_bytes_unref);
  g_clear_pointer (&self->folder, g_free);
}
