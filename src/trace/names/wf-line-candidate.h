#pragma once

/* A row of glyphs that may be a line of text, and the image of it that Tesseract is given. */

#include "trace/names/wf-glyphs.h"

typedef struct {
  WfTextLine line; /* In pixels. It has no text until it is read. */
  WfBox box;       /* Upright, and round the line. */
  double score;    /* How much it looks like text: about one for each letter. */
  int n_glyphs;
  int peak; /* The ink of a typical letter. */
  const WfContrast *contrast;
  PIX *mask; /* Its glyphs, with their dots and accents. */
  int x, y;  /* Of the mask's corner. */
} WfLineCandidate;

/* An array that clears its elements. */
GArray *wf_line_candidates_new (void);

/* Paints the mask from the @members, which are of @glyphs, and from the small marks among them. */
void wf_line_candidate_set_mask (WfLineCandidate *self, const WfGlyphs *glyphs, const GPtrArray *members);

/* Whether it stands on a background, unlike the gaps between the letters of the other polarity. */
gboolean wf_line_candidate_has_background (const WfLineCandidate *self);

/* The line alone, black on white, at the size that Tesseract reads best, turned so that @angle_deg is level.
 */
PIX *wf_line_candidate_cut_out (const WfLineCandidate *self, double angle_deg);

/* Whether much of either lies within the other. */
gboolean wf_line_candidates_overlap (const WfLineCandidate *a, const WfLineCandidate *b);
