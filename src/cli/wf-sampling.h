#pragma once

/* Loads the picture of `trace` and `follow`, and parses the options that say which parts of it are path. */

#include "cli/wf-command.h"
#include "trace/pixels/wf-walkable.h"

/* As they were typed; NULL when not given. */
typedef struct {
  GStrv samples, strokes, nots;
  char *region;
  char *tolerance;
  char *gap;
  char *page;
} WfSamplingOptions;

/* The rows of a command's GOptionEntry table that fill a static WfSamplingOptions. */
/* clang-format off */
#define WF_SAMPLING_ENTRIES(typed)                                                                  \
  { "sample", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(typed).samples,                                    \
    N_ ("A point on a path; give one for each colour of path"), N_ ("X,Y") },                       \
  { "stroke", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(typed).strokes,                                    \
    N_ ("A rough line along a path, to learn its look from"), N_ ("X,Y,X,Y…") },                    \
  { "not", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(typed).nots,                                          \
    N_ ("A point on something that is no path"), N_ ("X,Y") },                                      \
  { "region", 0, 0, G_OPTION_ARG_STRING, &(typed).region,                                           \
    N_ ("Keep within a box of two corners, or a shape of more"), N_ ("X,Y,X,Y…") },                 \
  { "tolerance", 0, 0, G_OPTION_ARG_STRING, &(typed).tolerance,                                     \
    N_ ("How far a colour may be from a sample’s, from 0 to 100"), N_ ("N") },                      \
  { "gap", 0, 0, G_OPTION_ARG_STRING, &(typed).gap,                                                 \
    N_ ("The longest interruption of a path to cross; 0 for none"), N_ ("PX") },                    \
  { "page", 0, 0, G_OPTION_ARG_STRING, &(typed).page, N_ ("The page of a PDF or TIFF"), N_ ("N") }
/* clang-format on */

typedef struct {
  WfPicture *picture;
  GArray *samples, *nots, *region; /* Of WfPoint. */
  GPtrArray *strokes;              /* A GArray of WfPoint for each. */
  int page;
  double tolerance, gap; /* NAN when they are to be worked out. */
} WfSampling;

/* Reads the value of @option, such as "--from". It is an error if @text is NULL. */
gboolean wf_sampling_parse_point (const char *option, const char *text, WfPoint *point, GError **error);

/* Likewise appends two or more points to a GArray of WfPoint. */
gboolean wf_sampling_parse_line (const char *option, const char *text, GArray *points, GError **error);

gboolean wf_sampling_load (WfSampling *self, const WfArguments *arguments, const WfSamplingOptions *typed,
                           GError **error);
void wf_sampling_clear (WfSampling *self);

static inline gboolean
wf_sampling_marks_a_path (const WfSampling *self)
{
  return self->samples->len + self->strokes->len > 0;
}

/* With no sample or stroke, it takes the likeliest colour. @more may give places and brush marks. */
WfWalkable *wf_sampling_find_walkable (const WfSampling *self, WfWalkableOptions more, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfSampling, wf_sampling_clear)
