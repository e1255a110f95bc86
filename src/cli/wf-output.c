#include "cli/wf-output.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "base/wf-error.h"
#include "base/wf-path.h"
#include "cli/wf-console.h"
#include "formats/wf-overwrite.h"
#include "picture/wf-linked-files.h"
#include "venue/file/wf-venue-file.h"

/* Fails with "PATH: @reason" and the remedy, unless there is --force. */
static gboolean
refuse (const WfArguments *arguments, const char *path, const char *reason, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file, and a reason such as "this is a venue". */
  return arguments->force ||
         wf_fail (error, WF_ERROR_INVALID, _ ("%s: %s; choose another name, or give --force to replace it"),
                  name, reason);
}

static gboolean
check_inputs (const WfArguments *arguments, const WfVenue *venue, const char *path, GError **error)
{
  if (venue != NULL && wf_venue_uses_file (venue, NULL, path))
    return refuse (arguments, path, _ ("this is the picture of a floor"), error);
  if (venue != NULL && wf_linked_files_contain (venue, path))
    return refuse (arguments, path, _ ("the picture of a floor links to this file"), error);
  if (wf_path_is_same_file (arguments->operands[0], path))
    return refuse (arguments, path,
                   wf_overwrite_is_venue (path) ? _ ("this is the venue itself")
                                                : _ ("this is the file being read"),
                   error);
  return TRUE;
}

gboolean
wf_output_check (const WfArguments *arguments, const WfVenue *venue, const char *path, GError **error)
{
  return check_inputs (arguments, venue, path, error) &&
         (!wf_overwrite_is_venue (path) || refuse (arguments, path, _ ("this is a venue"), error));
}

gboolean
wf_output_check_import (const WfArguments *arguments, const WfVenue *venue, const WfImportInputs *inputs,
                        const char *into_path, GError **error)
{
  const char *path = arguments->output;

  for (guint i = 0; inputs->paths != NULL && i < inputs->paths->len; i++) {
    if (wf_path_is_same_file (inputs->paths->pdata[i], path))
      return refuse (arguments, path, _ ("this is the file being imported, or goes with it"), error);
  }
  if (!check_inputs (arguments, venue, path, error))
    return FALSE;
  if ((into_path != NULL && wf_path_is_same_file (into_path, path)) || !wf_overwrite_is_venue (path))
    return TRUE;
  return refuse (arguments, path, _ ("this is a venue, which --into would add to"), error);
}

gboolean
wf_output_check_export (const WfArguments *arguments, const WfVenue *venue, const WfFormat *format,
                        GError **error)
{
  static const char *const reasons[] = {
    [WF_LOSS_VENUE] = N_ ("this is a venue"),
    [WF_LOSS_FOREIGN] =
        N_ ("the export also writes this file, which is there already and may hold your own work"),
    [WF_LOSS_EDITS] = N_ ("the export also writes this file, which has been edited since it was exported"),
    [WF_LOSS_MEMBERS] = N_ ("this archive holds other files, which would be lost"),
  };
  g_auto (GStrv) paths = wf_format_list_paths (format, arguments->output);
  g_autoptr (GArray) losses = wf_overwrite_list_losses (format, arguments->output);

  for (guint i = 0; paths[i] != NULL; i++) {
    const WfLoss loss = g_array_index (losses, WfLoss, i);

    if (!check_inputs (arguments, venue, paths[i], error) ||
        (loss != WF_LOSS_NONE && !refuse (arguments, paths[i], _ (reasons[loss]), error)))
      return FALSE;
  }
  return TRUE;
}

gboolean
wf_output_check_venue_name (const WfArguments *arguments, GError **error)
{
  static const char *const picture_suffixes[] = {
    ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".gif", ".bmp", ".svg", ".svgz", ".pdf", NULL,
  };
  g_autofree char *lower = g_ascii_strdown (arguments->output, -1);
  g_autofree char *name = g_filename_display_name (arguments->output);
  const char *suffix = strrchr (lower, '.');

  if (suffix == NULL || !g_strv_contains (picture_suffixes, suffix))
    return TRUE;
  return wf_fail (
      error, WF_ERROR_INVALID,
      _ ("%s: this command writes a venue, not a picture. End the name in .venue.json, and draw that with “%s render”."),
      name, WF_PROGRAM);
}
