#pragma once

/* Gets and sets single keys of the `properties` in an item's `extra`, where importers keep what they need
 * later. The user's other keys stay exactly as they were written. @extra may be NULL. */

#include <glib.h>

/* The value of @key as JSON, or NULL. */
char *wf_properties_dup (const char *extra, const char *key);

/* A copy of @extra in which @key has the value @json, or is absent if that is NULL. NULL if nothing is left.
 */
char *wf_properties_set (const char *extra, const char *key, const char *json);
