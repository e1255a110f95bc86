#include "formats/wf-overwrite.h"

#include <glib/gstdio.h>
#include <string.h>

#include "base/wf-array.h"
#include "base/wf-encoding.h"
#include "base/wf-json-scanner.h"
#include "formats/io/wf-export-mark.h"
#include "formats/io/wf-zip.h"
#include "venue/file/wf-venue-file.h"

/* How far apart the files of one export may have been written. */
#define MAX_EXPORT_SECONDS 10

/* Version 1.0 wrote no mark, so its tables are known by their headings. */
static const char *const unmarked_headings[] = {
  "source,target,key,weight,length,seconds,kind,oneway,step_free,factor,width,tags,name\n",
  "id,x,y,floor,level,name\n",
  "id,name,category,x,y,floor,access,step_free,closed,tags,aliases,description\n",
  ("stop_id,stop_name,stop_desc,stop_lat,stop_lon,location_type,parent_station,level_id,"
   "wheelchair_boarding,wayfinder_place,wayfinder_category\n"),
  ("pathway_id,from_stop_id,to_stop_id,pathway_mode,is_bidirectional,length,traversal_time,"
   "stair_count,max_slope,min_width,signposted_as,reversed_signposted_as\n"),
  "level_id,level_index,level_name\n",
};

/* The `format` of the outermost object: our exports and other programs' files may name it deeper down. */
static gboolean
names_venue_format (GBytes *text, gboolean *is_damaged)
{
  g_auto (WfJsonScanner) json = { 0 };
  const char *key = NULL;

  wf_json_scanner_init (&json, g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  *is_damaged = FALSE;
  if (wf_json_scanner_peek (&json) != WF_JSON_OBJECT)
    return FALSE;
  wf_json_scanner_enter (&json);
  while ((key = wf_json_scanner_next_key (&json)) != NULL) {
    if (g_str_equal (key, "format") && wf_json_scanner_peek (&json) == WF_JSON_TEXT)
      return g_strcmp0 (wf_json_scanner_read_text (&json), WF_VENUE_FORMAT) == 0;
    wf_json_scanner_copy (&json, NULL);
  }
  *is_damaged = json.error != NULL;
  return FALSE;
}

gboolean
wf_overwrite_is_venue (const char *path)
{
  static const char quoted_format[] = "\"" WF_VENUE_FORMAT "\"";
  const gboolean is_named_so = g_str_has_suffix (path, WF_VENUE_SUFFIX);

  /* Opening a pipe would wait for it. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

  if (file == NULL)
    return is_named_so;

  g_autoptr (GBytes) bytes = g_mapped_file_get_bytes (file);

  if (g_bytes_get_size (bytes) == 0)
    return FALSE;

  g_autoptr (GBytes) text = wf_encoding_decode_start (bytes, NULL);
  gboolean is_damaged = FALSE;

  return names_venue_format (text, &is_damaged) ||
         ((is_damaged || is_named_so) && memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                                 quoted_format, strlen (quoted_format)) != NULL);
}

static GBytes *
load (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? wf_format_load_source (path, NULL) : NULL;
}

static gboolean
has_unmarked_headings (const char *path)
{
  g_autoptr (GBytes) table = load (path);

  for (gsize i = 0; table != NULL && i < G_N_ELEMENTS (unmarked_headings); i++) {
    const gsize size = strlen (unmarked_headings[i]);

    if (g_bytes_get_size (table) >= size &&
        memcmp (g_bytes_get_data (table, NULL), unmarked_headings[i], size) == 0)
      return TRUE;
  }
  return FALSE;
}

/* With no checksum to go by, a file that was saved well after the others counts as edited. */
static gboolean
is_unmarked_export (char **paths)
{
  gint64 first = G_MAXINT64;
  gint64 last = 0;

  for (; *paths != NULL; paths++) {
    GStatBuf status;

    if (g_stat (*paths, &status) != 0 || !has_unmarked_headings (*paths))
      return FALSE;
    first = MIN (first, status.st_mtime);
    last = MAX (last, status.st_mtime);
  }
  return last - first <= MAX_EXPORT_SECONDS;
}

static gint64
get_microseconds (struct timespec time)
{
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

/* Whether @path has not changed since an export that was to replace it was interrupted. That export left its
 * @first file marked as unfinished. */
static gboolean
awaits_replacement (const char *path, const char *first)
{
  g_autoptr (GBytes) table = load (first);
  WfExportMark mark;
  GStatBuf old;
  GStatBuf started;

  return table != NULL && wf_export_mark_read (table, &mark) &&
         g_str_equal (mark.set, WF_EXPORT_MARK_UNFINISHED) && g_stat (path, &old) == 0 &&
         g_stat (first, &started) == 0 && get_microseconds (old.st_ctim) < get_microseconds (started.st_mtim);
}

static WfLoss
judge_unnamed (const char *path, const char *first)
{
  GStatBuf status;
  WfExportMark mark;

  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) || status.st_size == 0)
    return WF_LOSS_NONE;

  g_autoptr (GBytes) table = load (path);

  if (table == NULL)
    return WF_LOSS_FOREIGN;
  if (wf_export_mark_is_intact (table) || awaits_replacement (path, first))
    return WF_LOSS_NONE;

  g_autoptr (GBytes) text = wf_encoding_decode_start (table, NULL);

  return wf_export_mark_read (text, &mark) ? WF_LOSS_EDITS : WF_LOSS_FOREIGN;
}

static WfLoss
judge_archive (const char *path, const char *const *members)
{
  g_autoptr (GBytes) zip = load (path);

  return zip != NULL && wf_zip_has_other_members (zip, members) ? WF_LOSS_MEMBERS : WF_LOSS_NONE;
}

GArray *
wf_overwrite_list_losses (const WfFormat *format, const char *path)
{
  g_auto (GStrv) paths = wf_format_list_paths (format, path);
  const gboolean is_ours = g_strv_length (paths) > 1 && is_unmarked_export (paths);
  GArray *losses = WF_ARRAY_NEW (WfLoss);

  for (char **file = paths; *file != NULL; file++) {
    WfLoss loss = WF_LOSS_NONE;

    if (wf_overwrite_is_venue (*file))
      loss = WF_LOSS_VENUE;
    else if (!is_ours && !g_str_equal (*file, path))
      loss = judge_unnamed (*file, paths[0]);
    else if (format->members != NULL && g_str_equal (*file, path))
      loss = judge_archive (path, format->members);
    g_array_append_val (losses, loss);
  }
  return losses;
}
