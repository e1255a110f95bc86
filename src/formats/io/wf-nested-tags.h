#pragma once

/* Unpacks attributes that a program has packed into one, such as Overpass's `tags` and GDAL's `other_tags`.
 */

#include <glib.h>

/* A value that is a list or an object comes as JSON. */
typedef void (*WfTagFunc) (const char *name, const char *value, gpointer data);

/* If the attribute holds others, as a JSON object, a Python dict or an hstore, gives each to @func and
 * returns TRUE. */
gboolean wf_nested_tags_unpack (const char *name, const char *value, WfTagFunc func, gpointer data);
