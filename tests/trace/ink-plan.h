#pragma once

/* Paints floor plans whose rooms and doors are known. Corridors run from left to right between two rows of
 * rooms, and one at the left joins them. */

#include "picture/wf-picture.h"

typedef enum {
  INK_HOLLOW = 1 << 0,    /* Each wall is two thin lines. */
  INK_PALE = 1 << 1,      /* Pale walls between coloured rooms. */
  INK_FILLED = 1 << 2,    /* Dark walls between coloured rooms. */
  INK_SWINGS = 1 << 3,    /* Doors have a leaf and an arc. */
  INK_FURNISHED = 1 << 4, /* Each room has a bed against its wall. */
  INK_SHEET = 1 << 5,     /* With a frame, a title and a legend. */
  INK_SCANNED = 1 << 6,   /* On grey, noisy paper. */
  INK_NO_DOORS = 1 << 7,
  INK_BACK_DOORS = 1 << 8,  /* The first room has a second door to its corridor. */
  INK_SUITES = 1 << 9,      /* Every room opens into the next. */
  INK_SHUT_DOORS = 1 << 10, /* A thin line runs across each doorway. */
  INK_STREETS = 1 << 11,    /* Pale bands run round the building, and off the sheet. */
  INK_OPEN_END = 1 << 12,   /* The first corridor has no wall at its right end. */
} InkStyle;

typedef struct {
  int n_corridors, n_columns;
  double door_px;
  double angle_deg;
  InkStyle style;
  guint32 seed;
} InkSpec;

typedef struct {
  char name[16];
  WfPoint middle, door;
  WfPoint far_corner; /* Inside, and as far from the door as can be. */
} InkRoom;

typedef struct {
  GArray *rooms;    /* Of InkRoom, row by row. */
  GArray *walls;    /* Of WfPoint, in pairs. */
  WfPoint corridor; /* On the centre line of the first. */
  char *path;
  WfPicture *picture;
} InkPlan;

/* Saves it as a PNG at @path, and loads that. */
void ink_plan_init (InkPlan *self, const InkSpec *spec, const char *path);
void ink_plan_clear (InkPlan *self);

gboolean ink_plan_crosses_wall (const InkPlan *self, WfPoint from, WfPoint to);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (InkPlan, ink_plan_clear)
