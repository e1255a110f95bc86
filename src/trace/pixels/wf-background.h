#pragma once

/* Tells the background of a picture from what may hide a path, by the modes of a colour histogram.
 *
 * Background is any colour that is common in the whole picture or beside its paths, such as grass or a path's
 * outline. Where it shows there is probably no path. A blocked cell of any other colour is an occluder, such
 * as a label or a tree, and a path may run under it. */

#include <glib.h>

/* Returns a new array that is nonzero for each background cell. @cells holds a WfCell for each cell, and
 * @shades its colour as wf_shade_from_pixel() gives it. */
guint8 *wf_background_find (const guint8 *cells, const guint16 *shades, gssize width, gssize height);
