#pragma once

/* Loads the picture of `trace` and `follow`, and parses the options that say which parts of it are path. */

#include "cli/wf-command.h"
#include "trace/pixels/wf-walkable.h"

/* As they were typed; NULL when not given. */
typedef struct {
  GStrv samples;
  char *tolerance;
  char *gap;
  char *page;
} WfSamplingOptions;

/* The rows of a command's GOptionEntry table that fill a static WfSamplingOptions. */
/* clang-format off */
#define WF_SAMPLING_ENTRIES(typed)                                                                  \
  { "sample", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(typed).samples,                                    \
    N_ ("A point on a path; give one for each colour of path"), N_ ("X,Y") },                       \
  { "tolerance", 0, 0, G_OPTION_ARG_STRING, &(typed).tolerance,                                     \
    N_ ("How far a colour may be from a sample’s, from 0 to 100"), N_ ("N") },                      \
  { "gap", 0, 0, G_OPTION_ARG_STRING, &(typed).gap,                                                 \
    N_ ("The longest interruption of a path to cross; 0 for none"), N_ ("PX") },                    \
  { "page", 0, 0, G_OPTION_ARG_STRING, &(typed).page, N_ ("The page of a PDF or TIFF"), N_ ("N") }
/* clang-format on */

typedef struct {
  WfPicture *picture;
  GArray *samples;      /* Of WfPoint. */
  WfWalkable *walkable; /* NULL without a sample. */
  int page;
  double gap; /* NAN when it is to be worked out. */
} WfSampling;

/* Reads the value of @option, such as "--from". It is an error if @text is NULL. */
gboolean wf_sampling_parse_point (const char *option, const char *text, WfPoint *point, GError **error);

gboolean wf_sampling_load (WfSampling *self, const WfArguments *arguments, const WfSamplingOptions *typed,
                           gboolean needs_sample, GError **error);
void wf_sampling_clear (WfSampling *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfSampling, wf_sampling_clear)
