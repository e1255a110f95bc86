#pragma once

/* Finds the connected components of ink that are of a size to be letters. Long level and upright lines are
 * taken out first, which frees the letters that touch a wall. All lengths are in pixels. */

#include "trace/names/wf-contrast.h"

/* Text is looked for in this many directions, evenly spaced over half a turn from the x axis. */
#define WF_N_DIRECTIONS 12
#define WF_DIRECTION_STEP_DEG (180.0 / WF_N_DIRECTIONS)

typedef struct {
  PIX *mask;
  int x, y; /* Of the mask's corner. */
  WfPoint centre;
  int size;       /* The mask's longer side. */
  int peak;       /* Its strongest ink. */
  gboolean plain; /* A bar or a blob, such as most drawing is made of, and few letters. */
  float low[WF_N_DIRECTIONS], high[WF_N_DIRECTIONS]; /* Its extent in each direction. */
} WfGlyph;

typedef struct {
  GArray *items; /* Of WfGlyph, in order of y. */
  PIX *rules;    /* The lines that were taken out. */
  int threshold;
} WfGlyphs;

void wf_glyphs_init (WfGlyphs *self, const WfContrast *contrast, int threshold);
void wf_glyphs_clear (WfGlyphs *self);

/* The index of the first glyph whose y is @y or more. */
guint wf_glyphs_find_row (const WfGlyphs *self, double y);

/* The glyph's box in axes that are turned to @direction: x runs along the text, and y down it. */
static inline WfBox
wf_glyph_get_box (const WfGlyph *self, int direction)
{
  const int across = (direction + WF_N_DIRECTIONS / 2) % WF_N_DIRECTIONS;

  if (across > direction)
    return (WfBox){ self->low[direction], self->low[across], self->high[direction], self->high[across] };
  return (WfBox){ self->low[direction], -self->high[across], self->high[direction], -self->low[across] };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WfGlyphs, wf_glyphs_clear)
