#pragma once

#include "venue/model/wf-venue.h"

/* The files of a visitor page, and the folder that they go to.
 *
 * The index ends with its own checksum, and every other file is named after its own. So no cache can mix two
 * versions of the page, and a file that we did not write, or that someone has changed, is known as such. */
typedef struct WfSiteFolder WfSiteFolder;

/* Writes nothing yet. Fails if @path is a file, or without @force, holds an index that is not ours. */
WfSiteFolder *wf_site_folder_new (const char *path, gboolean force, GError **error);
void wf_site_folder_free (WfSiteFolder *self);

/* The venue's file or one of its pictures, if that is in the folder at @path or below it; else NULL. Whoever
 * uploads the folder would publish it. @venue_path may be NULL. */
const char *wf_site_folder_find_source (const char *path, const WfVenue *venue, const char *venue_path);

/* Lends the name that the file will have. */
const char *wf_site_folder_add (WfSiteFolder *self, GBytes *content, const char *extension);

/* Writes the added files and then the index, or else changes nothing. */
gboolean wf_site_folder_write (WfSiteFolder *self, const GString *index, GError **error);

/* Removes what only earlier pages needed, except a file that @venue has as a picture. */
void wf_site_folder_sweep (const WfSiteFolder *self, const WfVenue *venue, GPtrArray *warnings);

gsize wf_site_folder_get_size (const WfSiteFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfSiteFolder, wf_site_folder_free)
