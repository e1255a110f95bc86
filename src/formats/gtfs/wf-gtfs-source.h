#pragma once

/* The files of a feed that are of use, from a folder or a zip. */

#include "formats/gtfs/wf-gtfs.h"

typedef enum {
  WF_GTFS_FILE_STOPS,
  WF_GTFS_FILE_PATHWAYS,
  WF_GTFS_FILE_LEVELS,
  WF_GTFS_FILE_ATTRIBUTIONS,
  WF_GTFS_FILE_FEED_INFO,
  WF_GTFS_FILE_AGENCY,
  WF_GTFS_N_FILES,
} WfGtfsFile;

typedef struct {
  GBytes *files[WF_GTFS_N_FILES]; /* NULL for one that is absent; the stops and pathways never are. */
  char *folder;                   /* NULL for a zip. */
} WfGtfsSource;

extern const char *const wf_gtfs_file_names[];

gboolean wf_gtfs_source_recognise (const char *path, GBytes *bytes);

/* Refuses a folder with a timetable, whose stops an export would replace. */
gboolean wf_gtfs_source_protect (const char *folder, GError **error);

/* @self starts as all zeros. A @path to a .txt file stands for its folder. */
gboolean wf_gtfs_source_load (WfGtfsSource *self, const char *path, GBytes *bytes,
                              const WfImportOptions *options, WfProgress *progress, GError **error);
void wf_gtfs_source_clear (WfGtfsSource *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfGtfsSource, wf_gtfs_source_clear)
