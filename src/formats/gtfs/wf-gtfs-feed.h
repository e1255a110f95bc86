#pragma once

/* A feed's stops, pathways and levels, with their references resolved. A text that the feed leaves out is
 * NULL, and a number NAN. */

#include "formats/gtfs/wf-gtfs.h"
#include "formats/meaning/wf-meaning.h"

/* A row as the feed has it. */
typedef struct {
  const GPtrArray *headings;
  const char **texts; /* One for each heading; NULL where empty. */
} WfGtfsCells;

typedef struct {
  const char *name;
  double index;
  WfGtfsCells cells;
} WfGtfsLevel;

typedef struct WfGtfsStop WfGtfsStop;

struct WfGtfsStop {
  const char *id;
  const char *name;
  const char *code; /* The platform's, or else the stop's. */
  const char *platform_name;
  const char *description;
  const char *place_id, *category;
  const char *parent_id;
  WfGtfsLocation type;
  WfGtfsWheelchair wheelchair;
  WfLatLon position;
  const WfGtfsLevel *level;
  WfGtfsStop *parent;
  WfGtfsStop *station; /* A station's is itself. */
  gboolean has_pathways_within;
  WfGtfsCells cells;

  /* Filled in as a venue is made. */
  GPtrArray *pathways; /* Those that are imported; NULL if there are none. */
  double storey;
  WfPoint at; /* In venue metres. */
  WfId node;
  gboolean has_steps;
};

typedef struct {
  const char *id;
  WfGtfsStop *from, *to;
  WfGtfsMode mode;
  gboolean oneway;
  double length_m; /* Horizontal. */
  double seconds;
  double stair_count;
  double width_m;
  const char *sign, *reverse_sign;
  WfMeaning meaning;
  WfGtfsCells cells;
  WfId link; /* Once a venue is made. */
} WfGtfsPathway;

typedef struct {
  GPtrArray *stops;
  GPtrArray *pathways;
  GHashTable *stops_by_id;
  GHashTable *levels_by_id;
  GStringChunk *texts;
  GPtrArray *headings, *rows; /* What the WfGtfsCells point at. */
  const char *folder_name;
  const char *publisher;
} WfGtfsFeed;

/* @report, which may be NULL, gives the progress and is told what is skipped. */
WfGtfsFeed *wf_gtfs_feed_load (const char *path, GBytes *bytes, const WfImportOptions *options,
                               WfImport *report, GError **error);
void wf_gtfs_feed_free (WfGtfsFeed *self);

static inline WfGtfsStop *
wf_gtfs_pathway_get_other_end (const WfGtfsPathway *pathway, const WfGtfsStop *stop)
{
  return pathway->from == stop ? pathway->to : pathway->from;
}

/* Its name, or else its id. */
static inline const char *
wf_gtfs_stop_get_label (const WfGtfsStop *stop)
{
  return stop->name != NULL ? stop->name : stop->id;
}

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define WF_GTFS_FOREACH(Type, item, array)                                                        \
  for (guint item##_index = 0, item##_once = 1; item##_once; item##_once = 0)                     \
    for (Type * item; item##_index < (array)->len && (item = (array)->pdata[item##_index], TRUE); \
         item##_index++)
/* NOLINTEND(bugprone-macro-parentheses) */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WfGtfsFeed, wf_gtfs_feed_free)
