#pragma once

/* The walls that have been read from the floors' pictures. They are no items: they are not saved, and not
 * undone. A venue only carries them, into its snapshots too, so that every tie and the checker can respect
 * them. */

#include "venue/model/wf-venue.h"

typedef struct WfDrawnWalls WfDrawnWalls;

/* The points are in the units of a floor that has the picture at @placement. */
typedef gboolean (*WfDrawnWallsTest) (const WfDrawnWalls *self, const WfFloorPicture *placement, WfPoint from,
                                      WfPoint to);

typedef struct {
  WfPoint at;
  gboolean is_guessed;
} WfDrawnDoor;

/* Those of one picture. The reader's own struct starts with this. */
struct WfDrawnWalls {
  char *path;
  int page;
  WfDrawnWallsTest are_crossed; /* By a straight link. */
  WfDrawnWallsTest shut_in; /* A place at @from, so that @to is neither in its room nor outside its door. */

  /* Finds a door of the room at @from, with @to in sight beyond it. */
  gboolean (*find_door) (const WfDrawnWalls *self, const WfFloorPicture *placement, WfPoint from, WfPoint to,
                         WfDrawnDoor *door);
};

/* @walls is an array of WfDrawnWalls that frees them and never changes. It takes a reference. */
void wf_venue_set_drawn_walls (WfVenue *self, GPtrArray *walls);

/* NULL if the floor's picture is no plan, or has not been read. */
const WfDrawnWalls *wf_venue_get_drawn_walls (const WfVenue *self, WfId floor);
